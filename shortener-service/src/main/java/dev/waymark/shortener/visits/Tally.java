package dev.waymark.shortener.visits;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/// Adds visits up by link and day.
final class Tally {
  /// The most hosts that are kept for a link and a day. Anyone can make up a referrer.
  static final int MAX_REFERRERS = 100;

  /// In one round, so that the most frequent can be chosen from more than will be kept.
  private static final int MAX_CANDIDATES = 10 * MAX_REFERRERS;

  static final Comparator<Map.Entry<String, Long>> MOST_FIRST =
      Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey);

  private record Key(int site, long link, int epochDay) {}

  /// A row of `visit_day`, or what is to be added to one.
  record Day(
      int site,
      long link,
      LocalDate day,
      long desktop,
      long mobile,
      long tablet,
      long other,
      long direct,
      Map<String, Long> referrers) {
    long visits() {
      return desktop + mobile + tablet + other;
    }
  }

  /// Kept small: most links have a visit or two in a round, and a round can have a million links.
  private static final class Sums {
    int desktop;
    int mobile;
    int tablet;
    int other;
    int direct;
    Map<String, Long> referrers = Map.of();

    void addReferrer(String host) {
      if (referrers.isEmpty()) {
        referrers = Map.of(host, 1L);
      } else if (referrers.size() < MAX_CANDIDATES || referrers.containsKey(host)) {
        referrers = referrers instanceof HashMap ? referrers : new HashMap<>(referrers);
        referrers.merge(host, 1L, Long::sum);
      }
    }
  }

  private final Map<Key, Sums> days = new HashMap<>();
  private long visits;

  void add(Visit visit, ZoneId zone) {
    LocalDate day = LocalDate.ofInstant(Instant.ofEpochSecond(60L * visit.minute()), zone);
    Sums sums =
        days.computeIfAbsent(
            new Key(visit.site().value(), visit.link(), (int) day.toEpochDay()), _ -> new Sums());
    switch (visit.device()) {
      case DESKTOP -> sums.desktop++;
      case MOBILE -> sums.mobile++;
      case TABLET -> sums.tablet++;
      case OTHER -> sums.other++;
    }
    if (visit.referrer().isEmpty()) {
      sums.direct++;
    } else {
      sums.addReferrer(visit.referrer());
    }
    visits++;
  }

  long visits() {
    return visits;
  }

  /// In the order of the table's key, so that no two writers wait for each other.
  Stream<Day> days() {
    return days.entrySet().stream()
        .sorted(
            Map.Entry.comparingByKey(
                Comparator.comparingInt(Key::site)
                    .thenComparingLong(Key::link)
                    .thenComparingInt(Key::epochDay)))
        .map(entry -> {
          Key key = entry.getKey();
          Sums sums = entry.getValue();
          return new Day(
              key.site(),
              key.link(),
              LocalDate.ofEpochDay(key.epochDay()),
              sums.desktop,
              sums.mobile,
              sums.tablet,
              sums.other,
              sums.direct,
              mostFrequent(sums.referrers));
        });
  }

  static Map<String, Long> mostFrequent(Map<String, Long> referrers) {
    return referrers.size() <= MAX_REFERRERS
        ? referrers
        : referrers.entrySet().stream()
            .sorted(MOST_FIRST)
            .limit(MAX_REFERRERS)
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}
