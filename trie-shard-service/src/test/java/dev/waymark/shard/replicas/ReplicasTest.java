package dev.waymark.shard.replicas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.shard.trie.Checkpoint;
import dev.waymark.shard.trie.Search;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplicasTest {
  private static final Checkpoint END = new Checkpoint(new UUID(1, 1), 0, Instant.EPOCH);
  private static final long BOTH = 0b11;

  private Replicas replicas;
  private Replica first;
  private Replica second;

  @BeforeEach
  void loadTwoBuckets(@TempDir Path folder) throws IOException {
    replicas = new Replicas(new PlatformSettings("node", folder), new SimpleMeterRegistry());
    first = load(0, "ferry");
    second = load(1, "fern");
  }

  @AfterEach
  void close() throws IOException {
    replicas.close();
  }

  @Test
  void aBucketAnswersFromWhenItIsServedUntilItIsBrokenOrDropped() throws IOException {
    first.serve();
    assertThat(replicas.serving(BOTH)).isNull();

    second.serve();
    assertThat(suggestions()).containsExactly("fern", "ferry");

    second.markBroken("it is under test");
    assertThat(replicas.serving(BOTH)).isNull();

    replicas.drop(0);
    assertThat(replicas.served()).isZero();
  }

  @Test
  void aShortPrefixShowsAChangeAndARebuiltBucketAtOnce() throws IOException {
    first.serve();
    second.serve();
    replicas.index();

    add(first, "feather");
    assertThat(suggestions()).containsExactly("feather", "fern", "ferry");

    replicas.drop(1);
    load(1, "fez").serve();
    assertThat(suggestions()).containsExactly("feather", "ferry", "fez");
  }

  @Test
  void onlyTheBucketsThatWereReadAreDueForACheck() {
    first.serve();
    second.serve();
    assertThat(dueForACheck()).containsExactly(0, 1);

    assertThat(replicas.serving(Buckets.only(1))).isNotNull();

    assertThat(dueForACheck()).containsExactly(1);
    assertThat(dueForACheck()).isEmpty();
  }

  private Replica load(int bucket, String query) throws IOException {
    replicas.open(bucket, END);
    Replica replica = requireNonNull(replicas.where(_ -> true).get(bucket));
    add(replica, query);
    return replica;
  }

  private static void add(Replica replica, String query) {
    replica.receive(List.of(ReplicaTest.score(query)), replica.position() + 1);
    replica.show();
  }

  private Set<Integer> dueForACheck() {
    replicas.noteReads();
    return replicas.where(replica -> replica.claimCheck(Duration.ofHours(1))).keySet();
  }

  private List<String> suggestions() {
    var found = new ArrayList<String>();
    new Search()
        .top(requireNonNull(replicas.serving(BOTH)), BOTH, SiteId.DEFAULT, "fe".getBytes(UTF_8))
        .forEach(
            Hits.LIMIT,
            (_, text, offset, length) -> found.add(new String(text, offset, length, UTF_8)));
    return found;
  }
}
