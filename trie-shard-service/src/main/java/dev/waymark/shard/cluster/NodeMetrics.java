package dev.waymark.shard.cluster;

import static java.util.stream.Collectors.toMap;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.typeahead.text.Buckets;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/// A node's report as gauges. A replica's series come and go with it.
final class NodeMetrics {

  private final MultiGauge load;
  private final MultiGauge shares;
  private final MultiGauge lagRecords;
  private final MultiGauge lagSeconds;
  private volatile Map<Integer, Reading> readings = Map.of();
  private volatile List<Double> reads = List.of();

  private record Reading(NodeReport.Replica replica, double share) {}

  NodeMetrics(ShardSettings settings, BooleanSupplier leading, MeterRegistry meters) {
    Gauge.builder("waymark.shard.capacity", settings::capacity)
        .description("The capacity that this node states")
        .tag("zone", settings.zone())
        .register(meters);
    Gauge.builder("waymark.shard.leader", () -> leading.getAsBoolean() ? 1 : 0)
        .description("1 on the node that writes the shard map")
        .register(meters);
    load =
        MultiGauge.builder("waymark.shard.load")
            .description("Reads a second that this node has lately answered, by bucket")
            .register(meters);
    shares =
        MultiGauge.builder("waymark.shard.replica.share")
            .description("The part of a bucket's reads that the map gives this node")
            .register(meters);
    lagRecords =
        MultiGauge.builder("waymark.shard.replica.lag.records")
            .description("Records of a bucket's partition that lookups do not reflect yet")
            .register(meters);
    lagSeconds =
        MultiGauge.builder("waymark.shard.replica.lag")
            .description("How long ago a replica was last known to be current")
            .baseUnit("seconds")
            .register(meters);
  }

  /// @param share gives the node's part of a bucket's reads
  void show(NodeReport report, IntToDoubleFunction share) {
    boolean isFirst = reads.isEmpty();
    Set<Integer> held = readings.keySet();
    reads = report.reads();
    readings =
        report.replicas().stream()
            .collect(
                toMap(
                    NodeReport.Replica::bucket,
                    replica -> new Reading(replica, share.applyAsDouble(replica.bucket()))));
    if (isFirst) {
      load.register(
          IntStream.range(0, Buckets.COUNT)
              .mapToObj(bucket -> row(bucket, () -> reads.get(bucket)))
              .toList());
    }
    // Registering is what costs, so a series reads its value only when it is scraped.
    if (!held.equals(readings.keySet())) {
      register(shares, Reading::share);
      register(lagRecords, reading -> (double) reading.replica.lagRecords());
      register(lagSeconds, reading -> reading.replica.lagSeconds());
    }
  }

  private void register(MultiGauge gauge, ToDoubleFunction<Reading> value) {
    gauge.register(
        readings.keySet().stream()
            .map(bucket ->
                row(
                    bucket,
                    () ->
                        Optional.ofNullable(readings.get(bucket))
                            .map(value::applyAsDouble)
                            .orElse(Double.NaN)))
            .toList());
  }

  private static MultiGauge.Row<?> row(int bucket, Supplier<Number> value) {
    return MultiGauge.Row.of(Tags.of("bucket", Integer.toString(bucket)), value);
  }
}
