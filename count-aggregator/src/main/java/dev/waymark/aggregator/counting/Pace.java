package dev.waymark.aggregator.counting;

import dev.waymark.common.typeahead.records.Command;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/// How often one query has been searched of late: for each [Surge.Window], a count in which a
/// search fades to 1/e over the window's length. A steady rate gives the same count as a sharp
/// window would.
final class Pace {
  private static final double MILLIS_PER_DAY = Duration.ofDays(1).toMillis();
  private static final List<Surge.Window> WINDOWS = List.of(Surge.Window.values());

  private final double[] weights = new double[WINDOWS.size()];
  private final double[] squares = new double[WINDOWS.size()];
  private Instant latest = Instant.EPOCH;
  private long lastClient;
  private long clientBefore;

  static double daysBetween(Instant from, Instant to) {
    return (to.toEpochMilli() - from.toEpochMilli()) / MILLIS_PER_DAY;
  }

  /// Returns whether the search counted. That of a client without a key does not until two others
  /// have searched since, so one or two of them cannot make a trend by persisting.
  boolean add(Command.Search search) {
    if (search.anonymous()) {
      if (search.client() == lastClient || search.client() == clientBefore) {
        return false;
      }
      clientBefore = lastClient;
      lastClient = search.client();
    }
    // Instances' clocks and queues differ, so a search may be a little older than the one before.
    Instant time = search.time().isAfter(latest) ? search.time() : latest;
    for (int i = 0; i < WINDOWS.size(); i++) {
      double left = Math.exp(-daysBetween(latest, time) / WINDOWS.get(i).days);
      weights[i] = weights[i] * left + search.weight();
      squares[i] = squares[i] * left + search.weight() * search.weight();
    }
    latest = time;
    return true;
  }

  @SuppressWarnings("EnumOrdinal")
  double count(Surge.Window window) {
    return weights[window.ordinal()];
  }

  /// The count's variance over its mean: 1 without sampling, and 20 if one search in 20 is seen.
  @SuppressWarnings("EnumOrdinal")
  double dispersion(Surge.Window window) {
    return squares[window.ordinal()] / count(window);
  }
}
