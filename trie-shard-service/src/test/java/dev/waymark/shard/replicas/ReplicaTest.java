package dev.waymark.shard.replicas;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.shard.trie.Checkpoint;
import dev.waymark.shard.trie.Entry;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReplicaTest {
  private static final UUID TOPIC = new UUID(1, 1);
  private static final Instant SAVED = Instant.parse("2027-01-05T12:00:00Z");

  private Path file;

  @BeforeEach
  void saveAReplicaAtOffsetFive(@TempDir Path folder) throws IOException {
    file = folder.resolve("trie");
    var end = new Checkpoint(TOPIC, 5, SAVED);
    try (Replica replica = open(end)) {
      replica.aimAt(end);
      replica.receive(List.of(score("ferry")), 5);
      replica.show();
      replica.trie().merge(end);
    }
  }

  @Test
  void resumesFromItsFileAndAnswersOnlyOnceCaughtUp() throws IOException {
    var end = new Checkpoint(TOPIC, 7, SAVED.plus(Duration.ofDays(6)));
    try (Replica replica = open(end)) {
      replica.aimAt(end);
      assertThat(replica.position()).isEqualTo(5);

      replica.receive(List.of(score("bus")), 6);
      replica.show();
      assertThat(replica.isCurrentSince(Instant.MIN)).isFalse();

      replica.receive(List.of(), 7);
      replica.show();
      assertThat(replica.isCurrentSince(end.currentAt())).isTrue();
      assertThat(queriesOf(replica)).containsExactly("bus", "ferry");
    }
  }

  @Test
  void aRewoundReplicaAsksAgainForWhatItCouldNotShow() throws IOException {
    try (Replica replica = open(new Checkpoint(TOPIC, 7, SAVED))) {
      replica.receive(List.of(score("bus")), 6);
      replica.rewind();
      replica.show();

      assertThat(List.of(replica.position(), replica.shownPosition())).containsOnly(5L);
      assertThat(queriesOf(replica)).containsExactly("ferry");
    }
  }

  static Stream<Named<Checkpoint>> unreachableEnds() {
    return Stream.of(
        Named.of(
            "deletions may have been compacted away",
            new Checkpoint(TOPIC, 9, SAVED.plus(QueryTopics.TOMBSTONE_RETENTION))),
        Named.of("the topic was made anew", new Checkpoint(new UUID(2, 2), 9, SAVED)),
        Named.of("the topic is shorter than the file says", new Checkpoint(TOPIC, 4, SAVED)));
  }

  @ParameterizedTest
  @MethodSource("unreachableEnds")
  void startsOverWhen(Checkpoint end) throws IOException {
    try (Replica replica = open(end)) {
      assertThat(replica.position()).isZero();
      assertThat(queriesOf(replica)).isEmpty();
    }
  }

  @Test
  void stopsAnsweringWhenItWakesAfterDeletionsMayHaveBeenCompactedAway() throws IOException {
    try (Replica replica = open(new Checkpoint(TOPIC, 5, SAVED))) {
      replica.serve();
      replica.aimAt(new Checkpoint(TOPIC, 9, SAVED.plus(QueryTopics.TOMBSTONE_RETENTION)));

      assertThat(replica.isServing()).isFalse();
      assertThat(replica.isBroken()).isTrue();
    }
  }

  @Test
  void aQuietReplicaIsSavedDailySoThatItsFileStaysFitToResumeFrom() throws IOException {
    var later = new Checkpoint(TOPIC, 5, SAVED.plus(Duration.ofDays(2)));
    try (Replica replica = open(later)) {
      assertThat(replica.mergeIfDue()).isFalse();
      replica.aimAt(later);
      replica.show();

      assertThat(replica.mergeIfDue()).isTrue();
      assertThat(replica.trie().checkpoint()).isEqualTo(later);
    }
  }

  @ParameterizedTest
  @CsvSource({"ferry, false", "ferry, true", "bus, false", "bus, true"})
  void damageToAFileInUseIsNeverMergedAndStopsItFromAnswering(String query, boolean cut)
      throws IOException {
    var later = new Checkpoint(TOPIC, 6, SAVED.plus(Duration.ofDays(2)));
    try (Replica replica = open(later);
        var disk = new RandomAccessFile(file.toFile(), "rw")) {
      replica.aimAt(later);
      replica.receive(List.of(score("bus")), 6);
      replica.show();
      replica.serve();
      assertThat(replica.checkFile()).isTrue();

      int at = Files.readString(file, ISO_8859_1).indexOf(query);
      if (cut) {
        disk.setLength(at);
      } else {
        disk.seek(at);
        disk.write('x');
      }

      assertThat(replica.mergeIfDue()).isFalse();
      assertThat(replica.isServing()).isFalse();
    }
  }

  @Test
  void aCheckIsDueOnceAfterEachUseAndOtherwiseOnlyInTime() throws IOException {
    Duration hour = Duration.ofHours(1);
    try (Replica replica = open(new Checkpoint(TOPIC, 6, SAVED))) {
      replica.show();
      assertThat(replica.claimCheck(hour)).isFalse();

      replica.noteUse();
      assertThat(replica.claimCheck(hour)).isTrue();
      assertThat(replica.claimCheck(hour)).isFalse();

      replica.receive(List.of(score("bus")), 6);
      replica.show();
      assertThat(replica.claimCheck(hour)).isTrue();
      assertThat(replica.claimCheck(Duration.ZERO)).isTrue();
    }
  }

  private Replica open(Checkpoint end) throws IOException {
    return Replica.open(
        file,
        end,
        new Replica.Listener() {
          @Override
          public void updated(SiteId site, List<Entry> changes) {}

          @Override
          public void stateChanged() {}
        });
  }

  static ConsumerRecord<byte[], byte[]> score(String query) {
    return new ConsumerRecord<>(
        QueryTopics.SCORES.name(),
        0,
        0,
        new SiteQuery(SiteId.DEFAULT, Query.of(query)).encode(),
        Score.of(1, 1).writeTo(ByteBuffer.allocate(Score.BYTES)).array());
  }

  private static List<String> queriesOf(Replica replica) {
    return replica.trie().page(SiteId.DEFAULT, null, 10).stream()
        .map(entry -> entry.query().text())
        .toList();
  }
}
