package dev.waymark.analytics.dataapi;

import com.google.analytics.data.v1beta.DateRange;
import com.google.analytics.data.v1beta.MinuteRange;
import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.reports.Period;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Dimensions;
import dev.waymark.common.failure.InvalidInputException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Reads a request's ranges of days or of minutes.
final class Periods {
  private static final int MAX_DATE_RANGES = 4;
  private static final int MAX_MINUTE_RANGES = 2;
  private static final int USUAL_MINUTES_AGO = 29;
  private static final int MAX_MINUTES_AGO = 59;
  private static final long MINUTE_MICROS = TimeUnit.MINUTES.toMicros(1);
  private static final Pattern DAYS_AGO = Pattern.compile("(\\d{1,5})daysAgo");

  private Periods() {}

  static List<Period> ofDays(List<DateRange> ranges, int today) {
    if (ranges.isEmpty() || ranges.size() > MAX_DATE_RANGES) {
      throw new InvalidInputException(
          "dateRanges", "must have from 1 to " + MAX_DATE_RANGES + " ranges");
    }
    return distinct(
        "dateRanges",
        IntStream.range(0, ranges.size())
            .mapToObj(index -> {
              String field = "dateRanges[" + index + "]";
              int first = dayOf(field + ".startDate", ranges.get(index).getStartDate(), today);
              int last = dayOf(field + ".endDate", ranges.get(index).getEndDate(), today);
              if (first > last) {
                throw new InvalidInputException(field + ".startDate", "must not be after endDate");
              }
              return Period.ofDays(nameOf(field, ranges.get(index).getName(), index), first, last);
            }));
  }

  /// Minutes are the clock's, and the one under way is 0 minutes ago.
  static List<Period> ofMinutes(List<MinuteRange> given, Instant now, ZoneId zone) {
    if (given.size() > MAX_MINUTE_RANGES) {
      throw new InvalidInputException(
          "minuteRanges", "must have at most " + MAX_MINUTE_RANGES + " ranges");
    }
    List<MinuteRange> ranges = given.isEmpty() ? List.of(MinuteRange.getDefaultInstance()) : given;
    return distinct(
        "minuteRanges",
        IntStream.range(0, ranges.size())
            .mapToObj(index -> {
              String field = "minuteRanges[" + index + "]";
              MinuteRange range = ranges.get(index);
              int start =
                  range.hasStartMinutesAgo() ? range.getStartMinutesAgo() : USUAL_MINUTES_AGO;
              if (range.getEndMinutesAgo() < 0
                  || range.getEndMinutesAgo() > start
                  || start > MAX_MINUTES_AGO) {
                throw new InvalidInputException(
                    field, "needs 0 <= endMinutesAgo <= startMinutesAgo <= " + MAX_MINUTES_AGO);
              }
              long first = (minuteOf(now) - start) * MINUTE_MICROS;
              long last = (minuteOf(now) - range.getEndMinutesAgo() + 1) * MINUTE_MICROS - 1;
              return new Period(
                  nameOf(field, range.getName(), index),
                  Day.numberOf(Event.instantOf(first), zone),
                  Day.numberOf(Event.instantOf(last), zone),
                  first,
                  last);
            }));
  }

  /// The dimensions that only real-time reports have.
  static Map<String, Dimension> realtimeDimensions(Instant now) {
    return Map.of(
        "minutesAgo",
        new Dimension.Stored(
            new Attribute(
                "minutesAgo",
                "printf('%%02d', %d - micros // %d)".formatted(minuteOf(now), MINUTE_MICROS))),
        "unifiedScreenName",
        Dimensions.named("name", "pageTitle"));
  }

  private static long minuteOf(Instant time) {
    return Event.microsOf(time) / MINUTE_MICROS;
  }

  private static int dayOf(String field, String text, int today) {
    Matcher daysAgo = DAYS_AGO.matcher(text);
    try {
      return switch (text) {
        case "today" -> today;
        case "yesterday" -> today - 1;
        default ->
            daysAgo.matches()
                ? today - Integer.parseInt(daysAgo.group(1))
                : Math.toIntExact(LocalDate.parse(text).toEpochDay());
      };
    } catch (DateTimeException | ArithmeticException _) {
      throw new InvalidInputException(
          field,
          "must be a date like 2027-01-31, NdaysAgo, yesterday or today, not '" + text + "'");
    }
  }

  private static String nameOf(String field, String given, int index) {
    if (given.startsWith("date_range_") || given.startsWith("RESERVED_")) {
      throw new InvalidInputException(
          field + ".name", "must not begin with date_range_ or RESERVED_");
    }
    return given.isEmpty() ? "date_range_" + index : given;
  }

  private static List<Period> distinct(String field, Stream<Period> periods) {
    List<Period> all = periods.toList();
    if (all.stream().map(Period::name).distinct().count() < all.size()) {
      throw new InvalidInputException(field, "has two ranges of one name");
    }
    return all;
  }
}
