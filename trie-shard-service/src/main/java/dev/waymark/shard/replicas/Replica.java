package dev.waymark.shard.replicas;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.shard.trie.Checkpoint;
import dev.waymark.shard.trie.Entry;
import dev.waymark.shard.trie.Trie;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// One bucket's trie, and how far it has followed the bucket's partition. Only the [Follower]'s
/// thread changes it.
public final class Replica implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Replica.class);

  /// A trie is saved this often even if unchanged, so that its checkpoint never grows too old.
  private static final Duration SAVE_INTERVAL = Duration.ofDays(1);

  private final Trie trie;
  private final Map<SiteId, List<Entry>> pending = new HashMap<>();
  private int pendingCount;
  private long position;
  private volatile long shownPosition;
  private Instant currentAt;
  private @Nullable Checkpoint goal;
  private volatile boolean caughtUp;

  private Replica(Trie trie) {
    this.trie = trie;
    position = trie.checkpoint().position();
    shownPosition = position;
    currentAt = trie.checkpoint().currentAt();
  }

  /// Resumes from the file if that is safe, and otherwise starts empty.
  ///
  /// @param end where the partition ends now
  static Replica open(Path file, Checkpoint end) throws IOException {
    Optional<Trie> stored = Trie.open(file);
    if (stored.isPresent()) {
      var replica = new Replica(stored.get());
      if (replica.canReach(end)) {
        return replica;
      }
      replica.close();
    }
    if (Files.exists(file)) {
      LOG.warn("Rebuilding {}, which is damaged or too old to resume from", file);
    }
    return new Replica(Trie.create(file, new Checkpoint(end.topic(), 0, end.currentAt())));
  }

  /// Whether reading on will give the right state: it is still the same log, and no deletion that
  /// this replica has yet to see can have been compacted away.
  boolean canReach(Checkpoint end) {
    return trie.checkpoint().topic().equals(end.topic())
        && position <= end.position()
        && currentAt.plus(QueryTopics.TOMBSTONE_RETENTION).isAfter(end.currentAt());
  }

  /// Notes where the partition ends. Having shown that much, the replica is current as of then.
  void aimAt(Checkpoint end) {
    if (goal == null) {
      goal = end;
    }
  }

  void receive(List<ConsumerRecord<byte[], byte[]>> records, long nextOffset) {
    for (ConsumerRecord<byte[], byte[]> record : records) {
      SiteQuery key = SiteQuery.decode(record.key());
      Entry change =
          record.value() == null
              ? Entry.removalOf(key.query())
              : Entry.of(key.query(), Score.readFrom(ByteBuffer.wrap(record.value())));
      pending.computeIfAbsent(key.site(), _ -> new ArrayList<>()).add(change);
    }
    pendingCount += records.size();
    position = nextOffset;
  }

  /// Shows readers what was received. Returns whether the trie is now due to be merged.
  boolean show() {
    pending.forEach(trie::update);
    pending.clear();
    pendingCount = 0;
    shownPosition = position;
    if (goal != null && position >= goal.position()) {
      currentAt = goal.currentAt();
      goal = null;
      caughtUp = true;
    }
    return trie.needsMerge()
        || trie.checkpoint().currentAt().plus(SAVE_INTERVAL).isBefore(currentAt);
  }

  void merge() throws IOException {
    trie.merge(new Checkpoint(trie.checkpoint().topic(), shownPosition, currentAt));
  }

  int pendingCount() {
    return pendingCount;
  }

  /// The offset to read next.
  long position() {
    return position;
  }

  /// Whether it has been current at least once since it was opened. Until then it may still hold
  /// deleted queries, and must not answer.
  boolean isCaughtUp() {
    return caughtUp;
  }

  /// The offset of the first record that lookups do not reflect.
  public long shownPosition() {
    return shownPosition;
  }

  public Trie trie() {
    return trie;
  }

  @Override
  public void close() throws IOException {
    trie.close();
  }
}
