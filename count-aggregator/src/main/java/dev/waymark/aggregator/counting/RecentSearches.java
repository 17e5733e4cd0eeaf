package dev.waymark.aggregator.counting;

import dev.waymark.common.hashing.StableHash;
import dev.waymark.common.typeahead.records.SiteQuery;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/// Lets a client without a key count once a minute for each query.
///
/// It is here, not in typeahead-service, because all searches for a query meet in one partition
/// whichever instance took them. It lives in memory only: no client's hash is stored for a query
/// that has qualified, and all that a restart costs is one early repeat.
final class RecentSearches {
  private static final Duration WINDOW = Duration.ofMinutes(1);
  private static final int CAPACITY = 50_000;

  /// When each search last counted, oldest first, by a hash of its client and query.
  private final SequencedMap<Long, Instant> counted = new LinkedHashMap<>();

  private final Counter crowdedOut;

  RecentSearches(MeterRegistry meters) {
    crowdedOut = meters.counter("waymark.aggregator.recent.crowded.out");
  }

  boolean isRepeat(SiteQuery key, long client, Instant time) {
    byte[] bytes = key.encode();
    long search = StableHash.of(client, bytes, bytes.length);
    Instant last = counted.get(search);
    if (last != null && Duration.between(last, time).abs().compareTo(WINDOW) < 0) {
      return true;
    }
    counted.putLast(search, time);
    Instant horizon = time.minus(WINDOW);
    while (counted.firstEntry().getValue().isBefore(horizon)) {
      counted.pollFirstEntry();
    }
    if (counted.size() > CAPACITY) {
      counted.pollFirstEntry();
      crowdedOut.increment();
    }
    return false;
  }
}
