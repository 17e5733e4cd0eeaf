package dev.waymark.shard.replicas;

import dev.waymark.common.sharding.ShardProtocol.Lookup;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/// Counts reads by bucket, at the cost of one uncontended addition for each lookup.
///
/// A short prefix reads every bucket once, on one node or another. So it is enough to count how
/// many buckets such reads touched here, and to spread that evenly: summed over the nodes, each
/// bucket gets a 64th of each read.
final class ReadCounts {

  private final List<LongAdder> ofOneBucket =
      Stream.generate(LongAdder::new).limit(Buckets.COUNT).toList();
  private final LongAdder touchedByShortPrefixes = new LongAdder();

  void count(Lookup lookup) {
    if (Buckets.isShort(lookup.prefix())) {
      touchedByShortPrefixes.add(Long.bitCount(lookup.buckets()));
    } else {
      ofOneBucket.get(Long.numberOfTrailingZeros(lookup.buckets())).increment();
    }
  }

  double[] byBucket() {
    double spread = touchedByShortPrefixes.doubleValue() / Buckets.COUNT / Buckets.COUNT;
    return ofOneBucket.stream().mapToDouble(count -> count.doubleValue() + spread).toArray();
  }

  double total() {
    return Arrays.stream(byBucket()).sum();
  }
}
