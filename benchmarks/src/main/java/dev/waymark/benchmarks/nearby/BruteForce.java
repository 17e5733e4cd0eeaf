package dev.waymark.benchmarks.nearby;

import dev.waymark.common.places.geometry.GeoPoint;
import java.io.IOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Checks answers against the businesses themselves.
final class BruteForce {
  /// Redis keeps a position to within this.
  private static final double TOLERANCE_METERS = 1;

  private final World world;
  private final List<Venue> southFirst;
  private final double[] latitudes;

  BruteForce(World world, List<Venue> venues) {
    this.world = world;
    southFirst =
        venues.stream()
            .sorted(Comparator.comparingDouble(venue -> venue.position().latitude()))
            .toList();
    latitudes = southFirst.stream().mapToDouble(venue -> venue.position().latitude()).toArray();
  }

  /// Gives the distances of what is found near a point.
  interface Answers {
    List<Double> at(GeoPoint point) throws IOException, InterruptedException;
  }

  void check(Finder finder, Question question, int times) throws IOException, InterruptedException {
    check(question, point -> finder.find(question, point), finder::time, times);
  }

  void check(Question question, Answers answers) throws IOException, InterruptedException {
    check(question, answers, InstantSource.system(), 200);
  }

  /// Businesses may open or close while a question is under way, so either time will do.
  private void check(Question question, Answers answers, InstantSource clock, int times)
      throws IOException, InterruptedException {
    for (GeoPoint point : Stream.generate(world.points(question.area(), 0)).limit(times).toList()) {
      Instant before = clock.instant();
      List<Double> found = answers.at(point);
      Instant after = clock.instant();
      if (!agree(question, found, answer(question, point, before))
          && !agree(question, found, answer(question, point, after))) {
        throw new IOException(
            "%s at %s gave %s, not %s"
                .formatted(question.name(), point, found, answer(question, point, after)));
      }
    }
  }

  private List<Double> answer(Question question, GeoPoint point, Instant time) {
    record Match(double meters, double score) {}
    double reach = Math.toDegrees(question.meters() / GeoPoint.EARTH_RADIUS_METERS);
    var matches = new ArrayList<Match>();
    for (Venue venue :
        southFirst.subList(indexOf(point.latitude() - reach), indexOf(point.latitude() + reach))) {
      double meters = venue.metersFrom(point);
      if (meters <= question.meters()) {
        matches.add(
            new Match(
                meters,
                Venue.RANKING.distanceWeight() * (1 - meters / question.meters())
                    + (question.ranked() ? venue.merit(time) : 0)));
      }
    }
    return matches.stream()
        .sorted(Comparator.comparingDouble(Match::score).reversed())
        .limit(Question.SIZE)
        .map(Match::meters)
        .toList();
  }

  private int indexOf(double latitude) {
    int found = Arrays.binarySearch(latitudes, latitude);
    return found < 0 ? -found - 1 : found;
  }

  /// What one list lacks counts as lying on the circle, where rounding decides.
  private static boolean agree(Question question, List<Double> some, List<Double> others) {
    return IntStream.range(0, Math.max(some.size(), others.size()))
        .allMatch(i ->
            Math.abs(
                    (i < some.size() ? some.get(i) : question.meters())
                        - (i < others.size() ? others.get(i) : question.meters()))
                <= TOLERANCE_METERS);
  }
}
