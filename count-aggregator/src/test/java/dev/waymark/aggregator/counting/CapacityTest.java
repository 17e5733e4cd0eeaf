package dev.waymark.aggregator.counting;

import static dev.waymark.aggregator.counting.Aggregator.SITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Several partitions of very unequal size, whose reports reach each other late.
class CapacityTest {
  private static final SiteId NEIGHBOUR = new SiteId(2);

  private final Random random = new Random(7);
  private final List<Aggregator> partitions = new ArrayList<>();

  @TempDir private Path folder;

  @AfterEach
  void close() {
    partitions.forEach(Aggregator::close);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 300, 25_000})
  void theBestAreAlwaysKeptAndAtMostAHundredthMore(int capacity) {
    start(capacity);
    int today = partitions.getFirst().today();
    partitions
        .getFirst()
        .importScores(NEIGHBOUR, today, Map.of(Query.of("rare"), Score.of(today, 0.001)));
    var all = new HashMap<Query, Score>();
    for (int round = 0; round < 3; round++) {
      for (int part = 0; part < partitions.size(); part++) {
        // The largest share has the highest scores, and most scores are tied.
        var scores = new HashMap<Query, Score>();
        for (int i = 0; i < 2 + (capacity >> (2 * part)); i++) {
          scores.put(
              Query.of(round + " " + part + " " + i),
              Score.of(today - random.nextInt(2), 1 + random.nextInt(4 - part)));
        }
        partitions.get(part).importScores(SITE, today, scores);
        all.putAll(scores);
        run(random.nextInt(4));
      }
      run(round == 0 ? 0 : 30);
      Set<String> kept = kept();
      assertThat(kept.containsAll(best(all, capacity))).as("the best are kept").isTrue();
      if (round > 0) {
        assertThat(kept.size()).isBetween(capacity, capacity + capacity / 100);
      }
      assertThat(evicted()).isEqualTo(all.size() - kept.size());
    }
    assertThat(partitions.getFirst().published(NEIGHBOUR)).containsOnlyKeys("rare");
  }

  @Test
  void searchesTakeRoomAndDeletionsMakeIt() {
    start(2);
    Aggregator first = partitions.getFirst();
    first.search("ferry", 1, 2, 3, 4, 5);
    first.search("bus", 1, 2, 3, 4);
    first.search("only a candidate", 1, 2);
    first.send(new Command.Delete(SITE, Query.of("ferry")));
    first.send(new Command.Delete(SITE, Query.of("never there")));
    partitions.getLast().search("tram", 1, 2, 3);
    run(10);
    assertThat(kept()).containsOnly("bus", "tram");

    first.search("train", 1, 2, 3, 4);
    run(10);
    assertThat(kept()).containsOnly("bus", "train");
  }

  @Test
  void aPartitionThatGetsNoCommandsStillMakesRoom() {
    start(1);
    partitions.getLast().search("tram", 1, 2, 3);
    run(350);

    partitions.getFirst().search("train", 1, 2, 3, 4);
    run(150);

    assertThat(kept()).containsOnly("train");
  }

  private void start(int capacity) {
    var rules = new CountingRules(50, Duration.ofMillis(100), Duration.ofDays(30), 80, capacity);
    for (int part = 0; part < 4; part++) {
      partitions.add(
          new Aggregator(
              folder.resolve("part-" + part), rules, Instant.parse("2027-01-05T12:00:00Z")));
    }
  }

  private void run(int steps) {
    for (int step = 0; step < steps; step++) {
      for (Aggregator partition : partitions) {
        partition.pass(Duration.ofMillis(100));
        if (random.nextInt(4) > 0) {
          partition.passReportsTo(partitions);
        }
      }
    }
  }

  private Set<String> kept() {
    return partitions.stream()
        .flatMap(partition -> partition.published(SITE).keySet().stream())
        .collect(Collectors.toSet());
  }

  private double evicted() {
    return partitions.stream()
        .mapToDouble(partition -> partition.count("waymark.aggregator.evicted"))
        .sum();
  }

  private static List<String> best(Map<Query, Score> all, int count) {
    return all.entrySet().stream()
        .map(entry ->
            Map.entry(entry.getKey().text(), Standing.of(entry.getKey(), entry.getValue())))
        .sorted(Map.Entry.<String, Standing>comparingByValue().reversed())
        .limit(count)
        .map(Map.Entry::getKey)
        .toList();
  }
}
