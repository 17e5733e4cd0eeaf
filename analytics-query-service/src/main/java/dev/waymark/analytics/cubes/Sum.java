package dev.waymark.analytics.cubes;

import static java.util.Objects.requireNonNullElseGet;

import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Rows of a cube, merged for a report.
public final class Sum extends Tally {
  private final @Nullable Merge[] merges = new Merge[Measure.SKETCHED.size()];

  /// The figure so far.
  ///
  /// @param rates what a unit of each currency is worth; amounts in any other are left out
  public double valueOf(Measure measure, Map<String, Double> rates) {
    int place = measure.place();
    return switch (measure.kind()) {
      case COUNT -> counts[place];
      case MONEY ->
          amounts.entrySet().stream()
              .mapToDouble(
                  amount -> amount.getValue()[place] * rates.getOrDefault(amount.getKey(), 0.0))
              .sum();
      case CLIENTS, SESSIONS -> {
        Merge merge = merges[place];
        yield merge == null ? 0 : merge.estimate();
      }
    };
  }

  /// Lets go of the parts whose rows have been added.
  public void settle() {
    for (Merge merge : merges) {
      if (merge != null) {
        merge.settle();
      }
    }
  }

  @Override
  void merge(Measure measure, ByteBuffer sketch) {
    Merge merge = requireNonNullElseGet(merges[measure.place()], Merge::new);
    merges[measure.place()] = merge;
    merge.add(sketch);
  }
}
