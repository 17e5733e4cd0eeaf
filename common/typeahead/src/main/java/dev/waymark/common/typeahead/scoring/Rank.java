package dev.waymark.common.typeahead.scoring;

import java.math.BigDecimal;
import java.math.MathContext;

/// Orders scores of different days without decaying them.
///
/// A rank is the day on which a score will have decayed to 1, which is `day + log(score) /
/// log(1.2)`, as a fixed-point number with 40 bits of fraction. Time alone never changes it, so
/// nothing is rebuilt at midnight, and a count from ten years ago keeps its place although its
/// score has underflowed. Scores that agree to about 13 digits tie, which absorbs the rounding of
/// sums.
public final class Rank {
  private static final int FRACTION_BITS = 40;
  private static final double STEPS_PER_LOGARITHM =
      (1L << FRACTION_BITS) / StrictMath.log(Score.DAILY_DECAY);
  private static final MathContext SHOWN_DIGITS = new MathContext(12);
  private static final MathContext ALL_DIGITS = new MathContext(15);

  private Rank() {}

  static long of(double score, int day) {
    return ((long) day << FRACTION_BITS) + Math.round(StrictMath.log(score) * STEPS_PER_LOGARITHM);
  }

  /// The score on a day, to twelve digits.
  public static double scoreOn(long rank, int day) {
    return rounded(rank, day, SHOWN_DIGITS);
  }

  /// A count which, imported for that day, gives this very rank again.
  public static double countOn(long rank, int day) {
    double whole = Math.rint(unrounded(rank, day));
    if (whole > 0 && of(whole, day) == rank) {
      return whole;
    }
    double shown = scoreOn(rank, day);
    return of(shown, day) == rank ? shown : rounded(rank, day, ALL_DIGITS);
  }

  private static double rounded(long rank, int day, MathContext digits) {
    return new BigDecimal(unrounded(rank, day), digits).doubleValue();
  }

  private static double unrounded(long rank, int day) {
    return StrictMath.exp((rank - ((long) day << FRACTION_BITS)) / STEPS_PER_LOGARITHM);
  }
}
