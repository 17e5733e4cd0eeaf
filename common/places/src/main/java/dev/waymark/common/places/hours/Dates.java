package dev.waymark.common.places.hours;

import static java.util.Objects.requireNonNullElse;

import ch.poole.openinghoursparser.DateRange;
import ch.poole.openinghoursparser.DateWithOffset;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.YearMonth;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/// Ranges of months and days, such as `Apr-Oct`, `Dec 24-26` or `easter -2 days-Oct Su[-1]`.
final class Dates {
  private Dates() {}

  static Predicate<LocalDate> of(DateRange range) {
    DateWithOffset start = range.getStartDate();
    DateWithOffset end = requireNonNullElse(range.getEndDate(), start);
    if (range.getInterval() != 0
        || start.isOpenEnded()
        || start.getWeekDayOffset() != null
        || end.getWeekDayOffset() != null
        || (start.getMonth() == null && start.getVarDate() == null)) {
      throw new Unsupported("a rare kind of date");
    }
    if (end.getMonth() == null && end.getVarDate() == null && end.getDay() < start.getDay()) {
      throw new DateTimeException("The days run backwards within a month");
    }
    IntFunction<LocalDate> first = year -> dayOf(start, start, year, false);
    IntFunction<LocalDate> last = year -> dayOf(end, start, year, true);
    // Fails now if it ever will.
    var _ = List.of(first.apply(2000), last.apply(2000));
    if (!start.undefinedYear()) {
      LocalDate from = first.apply(start.getYear());
      LocalDate to =
          end.undefinedYear() ? nextEnd(from, start.getYear(), last) : last.apply(end.getYear());
      return day -> !day.isBefore(from) && !day.isAfter(to);
    }
    // A range that holds the new year began in the year before.
    return day ->
        isIn(day, day.getYear(), first, last) || isIn(day, day.getYear() - 1, first, last);
  }

  private static boolean isIn(
      LocalDate day, int year, IntFunction<LocalDate> first, IntFunction<LocalDate> last) {
    LocalDate from = first.apply(year);
    return !day.isBefore(from) && !day.isAfter(nextEnd(from, year, last));
  }

  private static LocalDate nextEnd(LocalDate from, int year, IntFunction<LocalDate> last) {
    LocalDate end = last.apply(year);
    return end.isBefore(from) ? last.apply(year + 1) : end;
  }

  /// @param start gives the month to an end that has none
  @SuppressWarnings("EnumOrdinal") // The parser's months are in their order.
  private static LocalDate dayOf(
      DateWithOffset date, DateWithOffset start, int year, boolean isEnd) {
    if (date.getVarDate() != null) {
      return easter(year).plusDays(date.getDayOffset());
    }
    var named = date.getMonth() != null ? date.getMonth() : start.getMonth();
    if (named == null) {
      throw new Unsupported("a rare kind of date");
    }
    YearMonth month = YearMonth.of(year, named.ordinal() + 1);
    LocalDate day;
    if (date.getNthWeekDay() != null) {
      day =
          month
              .atDay(1)
              .with(
                  TemporalAdjusters.dayOfWeekInMonth(
                      date.getNth(), DayOfWeek.of(Days.numberOf(date.getNthWeekDay()))));
    } else if (date.undefinedDay()) {
      day = isEnd ? month.atEndOfMonth() : month.atDay(1);
    } else {
      MonthDay existing = MonthDay.of(month.getMonth(), date.getDay());
      day =
          isEnd
              ? existing.atYear(year)
              : month.atDay(1).plusDays(date.getDay() - 1L); // Most years have no Feb 29.
    }
    return day.plusDays(date.getDayOffset());
  }

  /// The Gregorian computus, in Lichtenberg's form.
  private static LocalDate easter(int year) {
    int century = year / 100;
    int cycle = year % 19;
    int seed = (19 * cycle + 15 + (3 * century + 3) / 4 - (8 * century + 13) / 25) % 30;
    int fullMoon = 21 + seed - (seed + cycle / 11) / 29;
    return LocalDate.of(year, 3, 1)
        .plusDays(fullMoon - 1L)
        .with(TemporalAdjusters.next(DayOfWeek.SUNDAY));
  }
}
