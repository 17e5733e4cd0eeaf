package dev.waymark.common.places.hours;

import static java.util.Objects.requireNonNull;

import ch.poole.openinghoursparser.Holiday;
import ch.poole.openinghoursparser.Nth;
import ch.poole.openinghoursparser.Rule;
import ch.poole.openinghoursparser.WeekDay;
import ch.poole.openinghoursparser.WeekDayRange;
import ch.poole.openinghoursparser.WeekRange;
import ch.poole.openinghoursparser.YearRange;
import java.time.LocalDate;
import java.time.Year;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds the days that rules select. A rule's years, dates, weeks and weekdays must all match, and
/// of each kind any one will do.
final class Days {
  private static final int WEEK = 7;

  private final String country;
  private boolean namedHolidays;

  Days(String country) {
    this.country = country;
  }

  static boolean areNamedIn(Rule rule) {
    return Stream.<@Nullable List<?>>of(
            rule.getYears(), rule.getDates(), rule.getWeeks(), rule.getDays(), rule.getHolidays())
        .anyMatch(kind -> kind != null && !kind.isEmpty());
  }

  /// Whether a rule so far was for public holidays.
  boolean namedHolidays() {
    return namedHolidays;
  }

  Predicate<LocalDate> of(Rule rule) {
    Optional<Predicate<LocalDate>> weekdays = anyOf(rule.getDays(), Days::weekdays);
    Optional<Predicate<LocalDate>> feasts = anyOf(rule.getHolidays(), this::holiday);
    // "Su,PH" is either, and "PH Su" both.
    boolean either =
        feasts.isPresent() && requireNonNull(rule.getHolidays()).getLast().getUseAsWeekDay();
    Optional<Predicate<LocalDate>> named =
        Stream.of(weekdays, feasts)
            .flatMap(Optional::stream)
            .reduce(either ? Predicate::or : Predicate::and);
    return Stream.of(
            anyOf(rule.getYears(), Days::years),
            anyOf(rule.getDates(), Dates::of),
            anyOf(rule.getWeeks(), Days::weeks),
            named)
        .flatMap(Optional::stream)
        .reduce(Predicate::and)
        .orElse(_ -> true);
  }

  private static <T> Optional<Predicate<LocalDate>> anyOf(
      @Nullable List<T> selectors, Function<T, Predicate<LocalDate>> reader) {
    return selectors == null
        ? Optional.empty()
        : selectors.stream().map(reader).reduce(Predicate::or);
  }

  private Predicate<LocalDate> holiday(Holiday holiday) {
    if (holiday.getType() == Holiday.Type.SH) {
      throw new Unsupported("school holidays");
    }
    namedHolidays = true;
    Predicate<LocalDate> isHoliday = PublicHolidays.of(country);
    int offset = holiday.getOffset();
    return day -> isHoliday.test(day.minusDays(offset));
  }

  private static Predicate<LocalDate> weekdays(WeekDayRange range) {
    int first = numberOf(range.getStartDay());
    int more =
        range.getEndDay() == null ? 0 : Math.floorMod(numberOf(range.getEndDay()) - first, WEEK);
    Predicate<LocalDate> inRange =
        day -> Math.floorMod(day.getDayOfWeek().getValue() - first, WEEK) <= more;
    Predicate<LocalDate> chosen =
        anyOf(range.getNths(), Days::nth).map(inRange::and).orElse(inRange);
    int offset = range.getOffset();
    return offset == 0 ? chosen : day -> chosen.test(day.minusDays(offset));
  }

  /// `[2]` is the second of its kind in the month, and `[-1]` the last.
  private static Predicate<LocalDate> nth(Nth nth) {
    int first = nth.getStartNth();
    int last = nth.getEndNth() == Nth.INVALID_NTH ? first : nth.getEndNth();
    return day -> {
      int place =
          first > 0
              ? Math.ceilDiv(day.getDayOfMonth(), WEEK)
              : -1 - (day.lengthOfMonth() - day.getDayOfMonth()) / WEEK;
      return place >= first && place <= last;
    };
  }

  private static Predicate<LocalDate> years(YearRange range) {
    int first = range.getStartYear();
    int last = range.isOpenEnded() ? Year.MAX_VALUE : Math.max(first, range.getEndYear());
    int step = Math.max(range.getInterval(), 1);
    return day ->
        day.getYear() >= first && day.getYear() <= last && (day.getYear() - first) % step == 0;
  }

  private static Predicate<LocalDate> weeks(WeekRange range) {
    int first = range.getStartWeek();
    int last = range.getEndWeek() == WeekRange.UNDEFINED_WEEK ? first : range.getEndWeek();
    int step = Math.max(range.getInterval(), 1);
    return day -> {
      int week = day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
      return (first <= last ? week >= first && week <= last : week >= first || week <= last)
          && (week - first) % step == 0;
    };
  }

  @SuppressWarnings("EnumOrdinal") // The parser's week runs from Monday, as java.time's does.
  static int numberOf(WeekDay day) {
    return day.ordinal() + 1;
  }
}
