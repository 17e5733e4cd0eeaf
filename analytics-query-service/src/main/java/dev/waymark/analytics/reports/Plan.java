package dev.waymark.analytics.reports;

import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.cubes.Cube;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.Snapshot;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Where a question's answer comes from.
public sealed interface Plan {
  /// A cube is read at up to this many rows. Past that, a sample of facts costs less.
  long MAX_CUBE_ROWS = 1_000_000;

  /// What it costs of a site's quota.
  int tokens();

  /// Whether it must take its turn among the explorations.
  boolean isHeavy();

  default boolean isSampled() {
    return this instanceof FromFacts facts && facts.share < 1;
  }

  /// Merges the rows of a cube.
  ///
  /// @param rows in all the days asked for
  /// @param patterns in the filter, each of which costs about as much for a row as merging it
  record FromCube(Cube cube, long rows, long patterns) implements Plan {
    @Override
    public int tokens() {
      return 1 + (int) Math.min(rows * (1 + patterns) / 20_000, 1_000);
    }

    @Override
    public boolean isHeavy() {
      return rows * (1 + patterns) > 50_000;
    }
  }

  /// Explores the facts.
  ///
  /// @param events in all the days asked for
  /// @param share of the clients, which is 1 unless they are sampled
  record FromFacts(long events, double share, int tokens) implements Plan {
    @Override
    public boolean isHeavy() {
      return true;
    }
  }

  /// The covering cube with the fewest rows on these days, or else the facts.
  static Plan of(Question question, Snapshot snapshot, ReportSettings settings) {
    List<Day> days = question.daysIn(snapshot);
    long events =
        question.periods().stream()
            .flatMap(period -> snapshot.between(period.firstDay(), period.lastDay()).stream())
            .mapToLong(Day::events)
            .sum();
    if (!question.periods().stream().allMatch(Period::isWholeDays)) {
      return new FromFacts(events, 1, 1 + (int) (events / 1_000_000));
    }
    if (question.exact()) {
      return new FromFacts(events, 1, 2 * tokensToRead(events));
    }
    boolean isSampled = days.stream().mapToLong(Day::events).sum() > settings.exactEvents();
    double share = isSampled ? Math.min(1, (double) settings.sampleEvents() / events) : 1;
    return smallestCube(question, days)
        .orElseGet(() -> new FromFacts(events, share, tokensToRead((long) (share * events))));
  }

  private static Optional<Plan> smallestCube(Question question, List<Day> days) {
    Set<Attribute> needed = question.attributes();
    long patterns = question.dimensionFilter().patterns().count();
    Stream<Cube> learned =
        days.stream()
            .limit(1)
            .flatMap(day -> day.layers().getLast().cubes().keySet().stream())
            .flatMap(name -> Cube.learned(name).stream());
    return Stream.concat(Cube.DECLARED.stream(), learned)
        .filter(cube ->
            cube.covers(needed)
                && days.stream().allMatch(day -> day.rowsOf(cube.name()).isPresent()))
        .map(cube ->
            new FromCube(
                cube,
                days.stream().mapToLong(day -> day.rowsOf(cube.name()).orElseThrow()).sum(),
                patterns))
        .filter(plan -> plan.rows <= MAX_CUBE_ROWS)
        .min(
            Comparator.comparingLong(FromCube::rows)
                .thenComparingInt(plan -> plan.cube.attributes().size()))
        .map(Plan.class::cast);
  }

  private static int tokensToRead(long events) {
    return 10 + (int) Math.min(events / 100_000, 1_000);
  }
}
