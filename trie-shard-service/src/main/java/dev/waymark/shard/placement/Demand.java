package dev.waymark.shard.placement;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/// What the buckets ask of the nodes that hold them.
///
/// @param readsPerSecond over all buckets
/// @param parts by bucket, its part of those reads
/// @param bytes by bucket, the size of one replica
public record Demand(double readsPerSecond, List<Double> parts, List<Double> bytes) {

  public static final Demand NONE = of(List.of());

  /// A figure is taken to be as it was, until it is measured this much higher or lower.
  private static final double DEAD_BAND = 0.1;

  public static Demand of(Collection<NodeReport> reports) {
    var reads = new double[Buckets.COUNT];
    var bytes = new double[Buckets.COUNT];
    for (NodeReport report : reports) {
      Arrays.setAll(reads, bucket -> reads[bucket] + report.reads().get(bucket));
      for (NodeReport.Replica replica : report.replicas()) {
        bytes[replica.bucket()] = Math.max(bytes[replica.bucket()], (double) replica.bytes());
      }
    }
    return of(reads, bytes);
  }

  static Demand of(double[] reads, double[] bytes) {
    double total = Arrays.stream(reads).sum();
    return new Demand(
        total,
        Arrays.stream(reads).mapToObj(some -> total == 0 ? 0 : some / total).toList(),
        Arrays.stream(bytes).boxed().toList());
  }

  /// Takes over only those figures that have changed by more than noise. Placement would otherwise
  /// find some small gain in every new measurement, and never come to rest.
  public Demand updatedBy(Demand measured) {
    return new Demand(
        updated(readsPerSecond, measured.readsPerSecond),
        updated(parts, measured.parts),
        updated(bytes, measured.bytes));
  }

  double readsOf(int bucket) {
    return readsPerSecond * parts.get(bucket);
  }

  private static List<Double> updated(List<Double> old, List<Double> measured) {
    return IntStream.range(0, old.size())
        .mapToObj(bucket -> updated(old.get(bucket), measured.get(bucket)))
        .toList();
  }

  private static double updated(double old, double measured) {
    return Math.abs(measured - old) > DEAD_BAND * old ? measured : old;
  }
}
