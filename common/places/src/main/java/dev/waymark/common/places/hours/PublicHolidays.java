package dev.waymark.common.places.hours;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import de.focus_shift.jollyday.core.HolidayManager;
import de.focus_shift.jollyday.core.HolidayType;
import de.focus_shift.jollyday.core.ManagerParameters;
import java.time.LocalDate;
import java.time.Year;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Public holidays by country or region, from Jollyday.
final class PublicHolidays {
  private record Calendar(String region, int year) {}

  private static final LoadingCache<Calendar, Set<LocalDate>> CALENDARS =
      Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build(PublicHolidays::load);

  private PublicHolidays() {}

  /// None if they are not known. A region that is not known has its country's.
  ///
  /// @param region `DE`, `DE-BE` or nothing
  static Predicate<LocalDate> of(String region) {
    if (!hasCalendar(region)) {
      return _ -> false;
    }
    // Reading a country's rules takes long, and is better not left to a search.
    var _ = managerOf(region);
    return day ->
        day.getYear() >= LocalDate.EPOCH.getYear()
            && day.getYear() <= OpeningHours.LAST_YEAR + 1
            && requireNonNull(CALENDARS.get(new Calendar(region, day.getYear()))).contains(day);
  }

  /// Which of a region's holidays are missed, and why.
  static Optional<String> gapIn(String region) {
    if (!hasCalendar(region)) {
      return Optional.of(
          "which are ignored since "
              + (region.isEmpty()
                  ? "the business has no country"
                  : "those of " + region + " are not known"));
    }
    Set<String> known = managerOf(region).getCalendarHierarchy().getChildren().keySet();
    return known.isEmpty() || known.containsAll(List.of(subdivisionsOf(region)))
        ? Optional.empty()
        : Optional.of(
            "which hold only for the national ones since those of " + region + " are not known");
  }

  private static boolean hasCalendar(String region) {
    return !region.isEmpty()
        && HolidayManager.getSupportedCalendarCodes().contains(region.substring(0, 2));
  }

  private static HolidayManager managerOf(String region) {
    return HolidayManager.getInstance(
        ManagerParameters.create(region.substring(0, 2).toLowerCase(Locale.ROOT)));
  }

  private static String[] subdivisionsOf(String region) {
    return Stream.of(region.toLowerCase(Locale.ROOT).split("-", -1)).skip(1).toArray(String[]::new);
  }

  /// A holiday that is observed on another day counts on both, and that day may lie in another
  /// year.
  private static Set<LocalDate> load(Calendar calendar) {
    HolidayManager manager = managerOf(calendar.region());
    return IntStream.rangeClosed(calendar.year() - 1, calendar.year() + 1)
        .mapToObj(year ->
            manager.getHolidays(
                Year.of(year), HolidayType.PUBLIC_HOLIDAY, subdivisionsOf(calendar.region())))
        .flatMap(Set::stream)
        .flatMap(holiday -> Stream.of(holiday.getActualDate(), holiday.getDate()))
        .collect(Collectors.toUnmodifiableSet());
  }
}
