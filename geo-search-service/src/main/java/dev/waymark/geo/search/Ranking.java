package dev.waymark.geo.search;

import dev.waymark.common.places.published.Details;

/// The model behind the sort `best`: a weighted sum of three parts, each from 0 to 1.
///
/// | Part | Is |
/// |---|---|
/// | Closeness | 1 at the centre, falling evenly to 0 at the radius |
/// | Quality | The tempered rating, over 5 |
/// | Openness | 1 if it is open, 0 if it is not, and ½ if its hours are unknown |
///
/// The tempered rating is the mean of a business's votes and of `priorVotes` imagined ones of
/// `priorRating`, so a few votes move it little. The score never falls as a part rises, which is
/// what lets a search skip whole areas.
public record Ranking(
    double distanceWeight,
    double ratingWeight,
    double openWeight,
    double priorRating,
    double priorVotes) {
  static final double OPEN = 1;
  static final double UNKNOWN = 0.5;
  static final double SHUT = 0;

  /// How a score came about: `total` is the sum of the next three, which are already weighted.
  public record Explanation(
      double total, double distance, double rating, double open, double temperedRating) {}

  double tempered(double rating, int votes) {
    return votes == 0
        ? priorRating
        : (rating * votes + priorRating * priorVotes) / (votes + priorVotes);
  }

  double score(double meters, double radiusMeters, double tempered, double openness) {
    return distancePart(meters, radiusMeters) + ratingPart(tempered) + openWeight * openness;
  }

  Explanation explain(double meters, double radiusMeters, double tempered, double openness) {
    return new Explanation(
        score(meters, radiusMeters, tempered, openness),
        distancePart(meters, radiusMeters),
        ratingPart(tempered),
        openWeight * openness,
        tempered);
  }

  private double distancePart(double meters, double radiusMeters) {
    return distanceWeight * (1 - meters / radiusMeters);
  }

  private double ratingPart(double tempered) {
    return ratingWeight * tempered / Details.MAX_RATING;
  }
}
