package dev.waymark.shard.placement;

import dev.waymark.common.typeahead.text.Buckets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/// Finds the weights that share each bucket's reads among its replicas, so that every node's load
/// is as near to its share as the assignment allows.
///
/// This is iterative proportional fitting (Deming and Stephan, 1940): split each bucket by the
/// weights, divide each node's weight by how overloaded that leaves it, and repeat. A round costs
/// two passes over the replicas. Weights stay within a factor of the capacities, so that every
/// replica gets reads and keeps its pages warm.
final class Balancer {

  private static final int ROUNDS = 40;
  private static final double MAX_FACTOR = 4;

  /// A node that is short of work matters this much less than one that has too much.
  private static final double IDLENESS_DISCOUNT = 4;

  /// A set of weights, and the loads that follow from it.
  static final class Balance {
    private final double[] weights;
    private final double[] loads;

    private Balance(double[] weights, double[] loads) {
      this.weights = weights;
      this.loads = loads;
    }

    double weight(int node) {
      return weights[node];
    }

    /// As a multiple of the node's share.
    double load(int node) {
      return loads[node];
    }

    /// 0 for a node that carries its share; 0.1 for one that carries 1.1 or 0.6 times that.
    double deviation(int node) {
      return Math.max(loads[node] - 1, (1 - loads[node]) / IDLENESS_DISCOUNT);
    }

    /// The greatest deviation.
    double imbalance() {
      return IntStream.range(0, loads.length).mapToDouble(this::deviation).max().orElseThrow();
    }
  }

  private final double[] capacities;
  private final double[] reads;
  private final double readsPerCapacity;

  /// @param reads by bucket; all positive
  Balancer(List<Member> nodes, double[] reads) {
    this.reads = reads;
    capacities = nodes.stream().mapToDouble(Member::capacity).toArray();
    readsPerCapacity = Arrays.stream(reads).sum() / Arrays.stream(capacities).sum();
  }

  /// @param held by node, its buckets
  Balance fit(long[] held) {
    double[] weights = capacities.clone();
    for (int round = 0; round < ROUNDS; round++) {
      Balance balance = weigh(held, weights);
      for (int node = 0; node < held.length; node++) {
        weights[node] =
            Math.clamp(
                weights[node] / balance.load(node),
                capacities[node] / MAX_FACTOR,
                capacities[node] * MAX_FACTOR);
      }
    }
    return weigh(held, weights);
  }

  Balance weigh(long[] held, double[] weights) {
    double[] readsPerWeight = readsPerWeight(held, weights);
    var loads = new double[held.length];
    for (int node = 0; node < held.length; node++) {
      for (long rest = held[node]; rest != 0; rest &= rest - 1) {
        loads[node] += readsPerWeight[Long.numberOfTrailingZeros(rest)];
      }
      loads[node] *= weights[node] / (capacities[node] * readsPerCapacity);
    }
    return new Balance(weights, loads);
  }

  /// By bucket, the reads that a replica gets for each unit of its node's weight.
  double[] readsPerWeight(long[] held, Balance balance) {
    return readsPerWeight(held, balance.weights);
  }

  private double[] readsPerWeight(long[] held, double[] weights) {
    var result = new double[Buckets.COUNT];
    for (int node = 0; node < held.length; node++) {
      for (long rest = held[node]; rest != 0; rest &= rest - 1) {
        result[Long.numberOfTrailingZeros(rest)] += weights[node];
      }
    }
    Arrays.setAll(result, bucket -> reads[bucket] / result[bucket]);
    return result;
  }
}
