package dev.waymark.shard.cluster;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.typeahead.text.Buckets;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/// A node's report as gauges. A replica's series come and go with it.
final class NodeMetrics {

  private final MultiGauge load;
  private final MultiGauge shares;
  private final MultiGauge lagRecords;
  private final MultiGauge lagSeconds;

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
    load.register(
        IntStream.range(0, Buckets.COUNT)
            .mapToObj(bucket -> row(bucket, report.reads().get(bucket)))
            .toList(),
        true);
    show(shares, report, replica -> share.applyAsDouble(replica.bucket()));
    show(lagRecords, report, replica -> (double) replica.lagRecords());
    show(lagSeconds, report, NodeReport.Replica::lagSeconds);
  }

  private static void show(
      MultiGauge gauge, NodeReport report, ToDoubleFunction<NodeReport.Replica> value) {
    gauge.register(
        report.replicas().stream()
            .map(replica -> row(replica.bucket(), value.applyAsDouble(replica)))
            .toList(),
        true);
  }

  private static MultiGauge.Row<Number> row(int bucket, double value) {
    return MultiGauge.Row.of(Tags.of("bucket", Integer.toString(bucket)), value);
  }
}
