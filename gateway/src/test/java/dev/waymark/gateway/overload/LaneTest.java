package dev.waymark.gateway.overload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.waymark.common.site.SiteId;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// A service that answers in order at a fixed rate, in simulated time.
class LaneTest {

  private static final long MILLISECOND = 1_000_000;

  private record Queued(String site, long millis, Place place) {}

  private static final class Tally {
    int answered;
    int refused;
    long longestMillis;
  }

  private long millis;
  private long ownDelayMillis;
  private final Lane lane =
      new Lane(10_000, () -> millis * MILLISECOND, () -> ownDelayMillis * MILLISECOND);
  private final Queue<Queued> queue = new ArrayDeque<>();

  private Place enter(String site) {
    return lane.enter(() -> new SiteId(1 + (site.hashCode() & 0xffff)));
  }

  /// Rates are by the millisecond.
  private Map<String, Tally> run(int seconds, int capacity, Map<String, Integer> rates) {
    var tallies = new HashMap<String, Tally>();
    Function<String, Tally> tally = site -> tallies.computeIfAbsent(site, _ -> new Tally());
    for (long end = millis + seconds * 1000L; millis < end; millis++) {
      rates.forEach((site, rate) -> {
        for (int request = 0; request < rate; request++) {
          Place place = enter(site);
          if (place == null) {
            tally.apply(site).refused++;
          } else {
            queue.add(new Queued(site, millis, place));
          }
        }
      });
      for (int answer = 0; answer < capacity && !queue.isEmpty(); answer++) {
        Queued next = queue.remove();
        next.place.leave();
        next.place.leave();
        Tally its = tally.apply(next.site);
        its.answered++;
        its.longestMillis = Math.max(its.longestMillis, millis - next.millis);
      }
    }
    return tallies;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 30})
  void aFloodIsCutToTheServicesRateAndStarvesNoOtherSite(int capacity) {
    run(5, 2 * capacity, Map.of("flooded", 10 * capacity));

    Map<String, Tally> tallies =
        run(10, 2 * capacity, Map.of("flooded", 10 * capacity, "quiet", capacity / 2));

    assertThat(tallies.values().stream().mapToInt(tally -> tally.answered).sum())
        .isEqualTo(20_000 * capacity);
    assertThat(tallies.values())
        .allSatisfy(tally -> assertThat(tally.longestMillis).isLessThan(700));
    assertThat(tallies.getOrDefault("quiet", new Tally()).refused).isZero();
  }

  @Test
  void twoFloodsGetEqualShares() {
    run(5, 4, Map.of("large", 20, "small", 5));

    Map<String, Tally> tallies = run(10, 4, Map.of("large", 20, "small", 5));

    assertThat(tallies.get("small").answered).isCloseTo(20_000, withinPercentage(5));
  }

  @Test
  void aBurstThatIsAnsweredInTimeIsNotRefused() {
    List<Place> burst = Stream.generate(() -> enter("busy")).limit(10_000).toList();

    assertThat(burst).doesNotContainNull();
  }

  @Test
  void aLargerBurstIsCutOffBeforeAnyAnswerIsSlow() {
    long admitted =
        Stream.generate(() -> enter("busy")).limit(50_000).filter(Objects::nonNull).count();

    assertThat(admitted).isBetween(10_000L, 10_100L);
    assertThat(enter("other")).isNotNull();
  }

  @ParameterizedTest
  @CsvSource({"0, false", "300, true"})
  void aSlowAnswerIsNoReasonToRefuseIfTheGatewayWasLate(int ownDelay, boolean isLetIn) {
    ownDelayMillis = ownDelay;
    Place slow = enter("site");
    millis += 900;
    slow.leave();

    assertThat(Stream.generate(() -> enter("site")).limit(1000).allMatch(Objects::nonNull))
        .isEqualTo(isLetIn);
  }

  @Test
  void aStalledServiceGetsLittleMoreAndAllIsLetInOnceItIsBack() {
    assertThat(run(10, 0, Map.of("site", 1)).get("site").refused).isGreaterThan(9000);
    run(3, 5, Map.of("site", 1));

    assertThat(run(3, 5, Map.of("site", 4)).get("site").refused).isZero();
  }
}
