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

  /// On a new site, the least that must have gone before an hour's window, as a part of it.
  private static final double MIN_HISTORY = 0.1;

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
  /// @param since when the site was first counted, in days since 1970; it is before the score's day
  static double ofLastDay(Score score, double since) {
    return strength(Window.DAY, score.count(), score.earlier() / weightOf(score.day() - since), 1);
  }

  /// The strength of the searches that lead up to `time`, or 0 if they do not surge. Windows slide,
  /// so midnight resets nothing.
  static double ofPace(Pace pace, Score score, double since, Instant time) {
    int today = Score.dayOf(time);
    double now = Pace.daysBetween(Instant.EPOCH, time);
    double daysCounted = weightOf(Math.max(0, today - since)) + now - Math.max(today, since);
    double strongest = 0;
    for (Window window : Window.values()) {
      // What the window makes of one search a day, ever since the site began.
      double covered = -window.days * Math.expm1((since - now) / window.days);
      double daysBefore = daysCounted - covered;
      if (covered > 0
          && daysBefore >= (window == Window.HOUR ? MIN_HISTORY * covered : window.days)) {
        double before = Math.max(0, score.valueOn(today) - pace.count(window));
        double expected = before * covered / daysBefore;
        strongest =
            Math.max(
                strongest, strength(window, pace.count(window), expected, pace.dispersion(window)));
      }
    }
    return strongest;
  }

  /// What a score makes of one search a day over so many past days, of which the first may be a
  /// part.
  private static double weightOf(double pastDays) {
    double whole = Math.floor(pastDays);
    double oldest = Math.pow(Score.DAILY_DECAY, -whole);
    return (1 - oldest) / (Score.DAILY_DECAY - 1) + (pastDays - whole) * oldest / Score.DAILY_DECAY;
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
