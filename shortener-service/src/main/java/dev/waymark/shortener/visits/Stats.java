package dev.waymark.shortener.visits;

import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/// A link's counted visits in a range of days. Each list adds up to the same number, and leaves out
/// what had none.
public record Stats(List<ByDay> days, List<ByReferrer> referrers, List<ByDevice> devices) {
  public record ByDay(LocalDate date, long visits) {}

  /// The referrer is a host, `(direct)` or `(other)`.
  public record ByReferrer(String referrer, long visits) {}

  public record ByDevice(String device, long visits) {}

  static Stats of(List<Tally.Day> days) {
    var hosts = new HashMap<String, Long>();
    days.forEach(
        day -> day.referrers().forEach((host, visits) -> hosts.merge(host, visits, Long::sum)));
    var referrers = new HashMap<>(Tally.mostFrequent(hosts));
    referrers.put("(direct)", sum(days, Tally.Day::direct));
    referrers.put(
        "(other)", sum(days, Tally.Day::visits) - sum(referrers.values(), Long::longValue));
    Map<String, Long> devices =
        Map.of(
            "desktop",
            sum(days, Tally.Day::desktop),
            "mobile",
            sum(days, Tally.Day::mobile),
            "tablet",
            sum(days, Tally.Day::tablet),
            "other",
            sum(days, Tally.Day::other));
    return new Stats(
        days.stream().map(day -> new ByDay(day.day(), day.visits())).toList(),
        ranked(referrers, ByReferrer::new),
        ranked(devices, ByDevice::new));
  }

  private static <T> long sum(Collection<T> items, ToLongFunction<T> count) {
    return items.stream().mapToLong(count).sum();
  }

  private static <T> List<T> ranked(Map<String, Long> counts, BiFunction<String, Long, T> line) {
    return counts.entrySet().stream()
        .filter(entry -> entry.getValue() > 0)
        .sorted(Tally.MOST_FIRST)
        .map(entry -> line.apply(entry.getKey(), entry.getValue()))
        .toList();
  }
}
