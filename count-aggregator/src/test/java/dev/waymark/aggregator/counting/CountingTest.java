package dev.waymark.aggregator.counting;

import static dev.waymark.aggregator.counting.Aggregator.SITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountingTest {
  @AutoClose private Aggregator aggregator;

  @BeforeEach
  void start(@TempDir Path folder) {
    aggregator = new Aggregator(folder);
  }

  @Test
  void aQueryQualifiesAtItsThirdClientWithAllItsSearches() {
    aggregator.search("ferry", 1, 2, 1, 2, 2);
    assertThat(aggregator.settled()).isEmpty();

    aggregator.search("ferry", 3);
    assertThat(aggregator.settled()).containsOnly(entry("ferry", 6.0));
  }

  @Test
  void aCommandOfANewerReleaseStopsTheStreamAndIsNotPassedOver() {
    assertThatThrownBy(() -> aggregator.send(new byte[] {99, 0, 0, 0, 1}))
        .hasRootCauseMessage("Unknown kind of command: 99");
  }

  @Test
  void clientsOfDifferentSitesDoNotAddUp() {
    aggregator.search("ferry", 1, 2);
    aggregator.search(new SiteId(2), "ferry", 3, false, 1);

    assertThat(aggregator.settled()).isEmpty();
    assertThat(aggregator.published(new SiteId(2))).isEmpty();
  }

  @Test
  void aHeavySampledSearchIsStillOneClient() {
    aggregator.search(SITE, "ferry", 1, true, 20);
    aggregator.search(SITE, "ferry", 2, true, 20);
    assertThat(aggregator.settled()).isEmpty();

    aggregator.search(SITE, "ferry", 3, true, 20);
    assertThat(aggregator.settled()).containsOnly(entry("ferry", 60.0));
  }

  @Test
  void smallGainsWaitForTheIntervalAndLargeOnesDoNot() {
    importRows(1, row(2, "ferry", 100));
    aggregator.search(SITE, "ferry", 1, false, 49);
    assertThat(aggregator.published(SITE)).containsOnly(entry("ferry", 100.0));

    aggregator.search("ferry", 1, 1);
    assertThat(aggregator.published(SITE)).containsOnly(entry("ferry", 150.0));
    assertThat(aggregator.settled()).containsOnly(entry("ferry", 151.0));
  }

  @Test
  void aClientWithoutAKeyCountsOnceAMinute() {
    importRows(1, row(2, "ferry", 100));
    for (int i = 0; i < 5; i++) {
      aggregator.search(SITE, "ferry", 1, true, 1);
      aggregator.pass(Duration.ofSeconds(25));
    }
    assertThat(aggregator.settled()).containsOnly(entry("ferry", 102.0));
  }

  @Test
  void yesterdaysSearchesHaveDecayed() {
    aggregator.search("ferry", 1, 2, 3, 4, 5, 6);
    aggregator.pass(Duration.ofDays(1));
    aggregator.search("ferry", 1);

    assertThat(aggregator.settled()).containsOnly(entry("ferry", 6.0));
  }

  @Test
  void aDeletedQueryQualifiesAgainFromZero() {
    aggregator.search("ferry", 1, 2, 3);
    aggregator.search("bus", 1, 2);
    aggregator.send(new Command.Delete(SITE, Query.of("ferry")));
    aggregator.send(new Command.Delete(SITE, Query.of("bus")));
    aggregator.search("ferry", 4, 5);
    aggregator.search("bus", 3);
    assertThat(aggregator.settled()).isEmpty();

    aggregator.search("ferry", 6);
    assertThat(aggregator.settled()).containsOnly(entry("ferry", 3.0));
  }

  @Test
  void aSeedIsTakenBackUnlessItsQueryHasBeenSearchedOrImported() {
    List<Query> titles = Stream.of("ferry", "bus", "tram", "train").map(Query::of).toList();
    importRows(1, row(2, "ferry", 0.05));
    titles.forEach(title ->
        aggregator.send(new Command.Seed(SITE, title, Score.of(aggregator.today(), 0.07))));
    importRows(2, row(2, "bus", 0.01));
    aggregator.search("tram", 1);

    titles.forEach(title -> aggregator.send(new Command.Unseed(SITE, title, 0.07)));

    assertThat(aggregator.settled()).containsOnlyKeys("ferry", "bus", "tram");
  }

  @Test
  void aResumedImportAddsOnlyItsNewLinesAndRevivesNothing() {
    importRows(1, row(2, "ferry", 5), row(3, "bus", 1));
    aggregator.send(new Command.Delete(SITE, Query.of("bus")));
    importRows(1, row(2, "ferry", 5), row(3, "bus", 1), row(4, "ferry", 2));
    importRows(2, row(2, "ferry", 10));

    assertThat(aggregator.published(SITE)).containsOnly(entry("ferry", 17.0));
  }

  @Test
  void candidatesExpire() {
    aggregator.search("ferry", 1, 2);
    aggregator.pass(Duration.ofDays(29));
    aggregator.search("bus", 1, 2);
    aggregator.pass(Duration.ofDays(2));
    aggregator.search("ferry", 3);
    aggregator.search("bus", 3);

    assertThat(aggregator.settled()).containsOnlyKeys("bus");
  }

  @Test
  void aFloodEvictsTheOldestCandidatesOfItsOwnSiteOnly() {
    var flooded = new SiteId(2);
    aggregator.search("ferry", 1, 2);
    aggregator.search(flooded, "ferry", 1, false, 1);
    aggregator.search(flooded, "ferry", 2, false, 1);
    for (int i = 0; i < Aggregator.RULES.maxCandidates(); i++) {
      aggregator.search(flooded, "noise " + i, 9, true, 1);
    }
    aggregator.search("ferry", 3);
    aggregator.search(flooded, "ferry", 3, false, 1);

    assertThat(aggregator.settled()).containsOnlyKeys("ferry");
    assertThat(aggregator.published(flooded)).isEmpty();
  }

  @Test
  void aPurgedSiteLosesEverythingAndLateCommandsBringNothingBack() {
    var other = new SiteId(2);
    LongStream.rangeClosed(1, 3)
        .forEach(client -> aggregator.search(other, "ferry", client, false, 1));
    aggregator.search("waiting", 1, 2);
    for (int file = 0; file < 6; file++) {
      String name = "file " + file;
      importRows(
          file,
          IntStream.range(0, 2000)
              .mapToObj(line -> row(line, name + " row " + line, 1))
              .toArray(Command.Import.Row[]::new));
    }
    assertThat(aggregator.settled()).hasSize(12_000);

    aggregator.send(new Command.Purge(SITE));
    aggregator.pass(Duration.ofSeconds(1));
    aggregator.pass(Duration.ofSeconds(1));
    importRows(9, row(2, "late", 1));

    assertThat(aggregator.settled()).isEmpty();
    assertThat(aggregator.published(other)).containsOnlyKeys("ferry");
    assertThat(Stream.of("scores", "sizes", "reports", "histories").map(aggregator::stored))
        .containsOnly(1);
    assertThat(
            Stream.of("candidates", "candidate-tickets", "candidate-queues")
                .map(aggregator::stored))
        .containsExactly(0, 0, 1);
  }

  @Test
  void aPurgedSiteThatIsResumedStartsEmptyAndCountsAgain() {
    importRows(1, row(1, "before", 1));
    aggregator.send(new Command.Purge(SITE));
    aggregator.pass(Duration.ofSeconds(1));

    aggregator.send(new Command.Resume(SITE));
    importRows(2, row(1, "after", 1));

    assertThat(aggregator.settled()).containsOnlyKeys("after");
  }

  private Command.Import.Row row(long line, String query, double count) {
    return new Command.Import.Row(line, Query.of(query), Score.of(aggregator.today(), count));
  }

  private void importRows(long id, Command.Import.Row... rows) {
    aggregator.send(new Command.Import(SITE, new UUID(1, id), List.of(rows)));
  }
}
