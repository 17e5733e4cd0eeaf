package dev.waymark.analytics.terms;

import dev.waymark.analytics.cubes.Measure;
import java.util.List;
import java.util.stream.Stream;

/// Arithmetic on measures. It is done last, on a report's finished rows, since ratios do not add
/// up.
public sealed interface Formula {
  record Of(Measure measure) implements Formula {}

  record Constant(double value) implements Formula {}

  /// Two formulas and an operator.
  ///
  /// @param operator one of `+-*/`. Dividing by zero gives zero.
  record Operation(Formula left, char operator, Formula right) implements Formula {}

  /// Estimates may pass a bound that the true value cannot.
  record Bounded(Formula of, double least, double most) implements Formula {}

  default double valueAt(Figures figures) {
    return switch (this) {
      case Of(Measure measure) -> figures.get(measure);
      case Constant(double value) -> value;
      case Bounded(Formula of, double least, double most) -> {
        double value = of.valueAt(figures);
        yield value == 0 ? 0 : Math.clamp(value, least, most);
      }
      case Operation(Formula left, char operator, Formula right) -> {
        double one = left.valueAt(figures);
        double other = right.valueAt(figures);
        double result =
            switch (operator) {
              case '+' -> one + other;
              case '-' -> one - other;
              case '*' -> one * other;
              default -> one / other;
            };
        yield Double.isFinite(result) ? result : 0;
      }
    };
  }

  default Stream<Measure> measures() {
    return switch (this) {
      case Of(Measure measure) -> Stream.of(measure);
      case Constant _ -> Stream.empty();
      case Bounded bounded -> bounded.of.measures();
      case Operation operation ->
          Stream.concat(operation.left.measures(), operation.right.measures()).distinct();
    };
  }

  /// By the delta method: each measure's error counts as much as the value moves with that measure.
  default double standardErrorAt(Figures figures) {
    List<Measure> measures = measures().toList();
    double variance = 0;
    for (Measure one : measures) {
      for (Measure other : measures) {
        variance += slope(one, figures) * slope(other, figures) * figures.covariance(one, other);
      }
    }
    return Math.sqrt(Math.max(variance, 0));
  }

  private double slope(Measure by, Figures figures) {
    return switch (this) {
      case Of(Measure measure) -> measure == by ? 1 : 0;
      case Constant _ -> 0;
      case Bounded bounded -> bounded.of.slope(by, figures);
      case Operation(Formula left, char operator, Formula right) -> {
        double one = left.slope(by, figures);
        double other = right.slope(by, figures);
        double second = right.valueAt(figures);
        yield switch (operator) {
          case '+' -> one + other;
          case '-' -> one - other;
          case '*' -> one * second + left.valueAt(figures) * other;
          default -> second == 0 ? 0 : (one - valueAt(figures) * other) / second;
        };
      }
    };
  }
}
