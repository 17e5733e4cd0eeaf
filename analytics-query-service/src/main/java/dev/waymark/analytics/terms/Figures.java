package dev.waymark.analytics.terms;

import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.cubes.Tally;
import java.util.Collection;
import java.util.function.ToDoubleFunction;

/// The measures of one row of a report, and how far they may be off.
@SuppressWarnings("EnumOrdinal") // A report may have millions.
public final class Figures {
  /// Of the errors in two measures; for one measure, its variance.
  @FunctionalInterface
  public interface Covariance {
    double of(Figures figures, Measure one, Measure other);
  }

  public static final Covariance EXACT = (_, _, _) -> 0;

  /// Sketches of the same kind of thing are taken to be of nested sets, whose errors go together as
  /// far as they overlap. Small sketches are better than this says.
  public static final Covariance OF_SKETCHES =
      (figures, one, other) ->
          one.isDistinct() && one.kind() == other.kind()
              ? Math.pow(Tally.SKETCH_ERROR * Math.min(figures.get(one), figures.get(other)), 2)
              : 0;

  private final double[] values = new double[Measure.ALL.size()];
  private final Covariance covariance;

  /// Estimates are rounded here, so that a ratio agrees with the figures that it is shown beside.
  public Figures(
      Collection<Measure> measures, ToDoubleFunction<Measure> value, Covariance covariance) {
    for (Measure measure : measures) {
      values[measure.ordinal()] = Math.rint(value.applyAsDouble(measure));
    }
    this.covariance = covariance;
  }

  double get(Measure measure) {
    return values[measure.ordinal()];
  }

  double covariance(Measure one, Measure other) {
    return covariance.of(this, one, other);
  }
}
