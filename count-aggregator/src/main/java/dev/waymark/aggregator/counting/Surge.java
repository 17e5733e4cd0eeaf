package dev.waymark.aggregator.counting;

import dev.waymark.common.typeahead.scoring.Score;
import java.time.Instant;

/// Decides whether a query is far above its own usual rate.
///
/// A score is a sum of daily counts with falling weights. Divided by the sum of the weights of the
/// days that the site has been counted, it is an average daily rate, which gives the count to
/// expect in any window. So no history is stored beyond the score.
///
/// A count surges if it passes two tests. It is several times what was expected, which noise in a
/// large count never is. And it is five standard deviations above it, which noise in a small count
/// never is. That strength is the root of the Poisson deviance, `2 (n ln(n/e) - (n - e))`. One is
/// added to what is expected, so an unheard-of query needs ten searches.
final class Surge {
  private static final double MIN_STRENGTH = 5;

  /// How far back a count reaches. The shorter, the more the time of day alone moves it, and the
  /// higher the ratio must be.
  enum Window {
    HOUR(1.0 / 24, 8),
    DAY(1, 3);

    final double days;
    private final double minRatio;

    Window(double days, double minRatio) {
      this.days = days;
      this.minRatio = minRatio;
    }
  }

  private Surge() {}

  /// The strength of the count on a score's last day, or 0 if it does not surge.
  ///
  /// @param firstDay on which the site was counted; it is before the score's
  static double ofLastDay(Score score, int firstDay) {
    return strength(
        Window.DAY, score.count(), score.earlier() / weightOf(score.day() - firstDay), 1);
  }

  /// The strength of the searches that lead up to `time`, or 0 if they do not surge. Windows slide,
  /// so midnight resets nothing.
  static double ofPace(Pace pace, Score score, int firstDay, Instant time) {
    int today = Score.dayOf(time);
    double daysCounted =
        weightOf(today - firstDay) + (Pace.daysBetween(Instant.EPOCH, time) - today);
    double strongest = 0;
    for (Window window : Window.values()) {
      double daysBefore = daysCounted - window.days;
      // A site that is minutes old can have a surge, but a whole day needs as much to compare with.
      if (window == Window.HOUR || daysBefore >= window.days) {
        double before = Math.max(0, score.valueOn(today) - pace.count(window));
        double expected = before * window.days / Math.max(daysBefore, window.days);
        strongest =
            Math.max(
                strongest, strength(window, pace.count(window), expected, pace.dispersion(window)));
      }
    }
    return strongest;
  }

  /// What a score makes of one search on each of so many past days.
  private static double weightOf(int pastDays) {
    return (1 - Math.pow(Score.DAILY_DECAY, -pastDays)) / (Score.DAILY_DECAY - 1);
  }

  /// @param dispersion how many searches each one seen stands for; only those seen are evidence
  private static double strength(Window window, double count, double expected, double dispersion) {
    double seen = count / dispersion;
    double usual = expected / dispersion + 1;
    if (seen < window.minRatio * usual) {
      return 0;
    }
    double strength = Math.sqrt(2 * (seen * Math.log(seen / usual) - (seen - usual)));
    return strength >= MIN_STRENGTH ? strength : 0;
  }
}
