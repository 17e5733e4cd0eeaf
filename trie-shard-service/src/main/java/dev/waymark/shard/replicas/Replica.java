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
import java.util.UUID;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// One bucket's trie, and how far it has followed the bucket's partition.
///
/// One [Feed] at a time passes it records: the [Loader]'s, and from [#serve] on the [Follower]'s.
/// Other threads merge and close it, so whatever changes the trie holds the lock.
final class Replica implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Replica.class);

  /// A trie is saved this often even if unchanged, so that its checkpoint never grows too old.
  private static final Duration SAVE_INTERVAL = Duration.ofDays(1);

  /// Hears of whatever changes the answers that a replica gives.
  interface Listener {
    /// Its trie has been given these changes.
    void updated(SiteId site, List<Entry> changes);

    /// It has begun to serve, or is broken.
    void stateChanged();
  }

  private final Trie trie;
  private final Listener listener;
  private final UUID topic;
  private final ReentrantLock lock = new ReentrantLock();
  private final Map<SiteId, List<Entry>> pending = new HashMap<>();
  private int pendingCount;
  private long position;
  private @Nullable Checkpoint goal;
  private boolean closed;
  private volatile long shownPosition;
  private volatile Instant currentAt;
  private volatile long byteSize;
  private volatile long mergedSize;
  private volatile boolean reachedGoal;
  private volatile boolean serving;
  private volatile boolean broken;
  private volatile boolean usedSinceCheck;
  private long checkedNanos = System.nanoTime();

  private Replica(Trie trie, Listener listener) {
    this.listener = listener;
    topic = trie.checkpoint().topic();
    byteSize = trie.byteSize();
    mergedSize = byteSize;
    this.trie = trie;
    position = trie.checkpoint().position();
    shownPosition = position;
    currentAt = trie.checkpoint().currentAt();
  }

  /// Resumes from the file if that is safe, and otherwise starts empty.
  ///
  /// @param end where the partition ends now
  static Replica open(Path file, Checkpoint end, Listener listener) throws IOException {
    Optional<Trie> stored = Trie.open(file);
    if (stored.isPresent()) {
      var replica = new Replica(stored.get(), listener);
      if (replica.position <= end.position() && replica.canReach(end)) {
        return replica;
      }
      replica.close();
    }
    if (Files.exists(file)) {
      LOG.warn("Rebuilding {}, which is damaged or too old to resume from", file);
    }
    return new Replica(
        Trie.create(file, new Checkpoint(end.topic(), 0, end.currentAt())), listener);
  }

  /// Whether reading on will give the right state: it is still the same log, and no deletion that
  /// this replica has yet to see can have been compacted away.
  private boolean canReach(Checkpoint end) {
    return topic.equals(end.topic())
        && currentAt.plus(QueryTopics.TOMBSTONE_RETENTION).isAfter(end.currentAt());
  }

  /// Notes where the partition ends. Having shown that much, the replica is current as of then.
  void aimAt(Checkpoint end) {
    if (!canReach(end)) {
      markBroken("its topic has been replaced, or has dropped deletions that it has not seen");
    } else if (goal == null) {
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

  /// Shows readers what was received, unless that would mean waiting for a merge.
  void showUnlessMerging() {
    if (lock.tryLock()) {
      try {
        show();
      } finally {
        lock.unlock();
      }
    }
  }

  /// Forgets what was received and not shown, which must then be read again from [#position].
  void rewind() {
    pending.clear();
    pendingCount = 0;
    position = shownPosition;
  }

  /// Shows readers what was received. A full disk fails this.
  void show() {
    lock.lock();
    try {
      if (!closed && !broken) {
        pending.forEach((site, changes) -> {
          noteUse();
          trie.update(site, changes);
          listener.updated(site, changes);
        });
        byteSize = trie.byteSize();
        shownPosition = position;
        if (goal != null && position >= goal.position()) {
          currentAt = goal.currentAt();
          goal = null;
          reachedGoal = true;
        }
      }
      pending.clear();
      pendingCount = 0;
    } catch (IndexOutOfBoundsException | InternalError e) {
      // These are how a mapped file reports that it has been overwritten or cannot be read.
      markBroken(e.toString());
    } finally {
      lock.unlock();
    }
  }

  /// Returns whether a merge was due.
  boolean mergeIfDue() throws IOException {
    lock.lock();
    try {
      // A merge would give damage a fresh checksum.
      boolean due =
          !closed
              && (trie.needsMerge()
                  || trie.checkpoint().currentAt().plus(SAVE_INTERVAL).isBefore(currentAt))
              && checkFile();
      if (due) {
        trie.merge(new Checkpoint(topic, shownPosition, currentAt));
        byteSize = trie.byteSize();
        mergedSize = byteSize;
      }
      return due;
    } catch (IndexOutOfBoundsException | InternalError e) {
      markBroken(e.toString());
      return false;
    } finally {
      lock.unlock();
    }
  }

  void noteUse() {
    usedSinceCheck = true;
  }

  /// Whether it has been used, or `patience` has run out, since this last said so. One thread asks.
  boolean claimCheck(Duration patience) {
    long now = System.nanoTime();
    boolean due = usedSinceCheck || now - checkedNanos >= patience.toNanos();
    if (due) {
      usedSinceCheck = false;
      checkedNanos = now;
    }
    return due;
  }

  /// Reads its whole file, and returns whether it is fit for use. If it is damaged, the replica is
  /// broken.
  boolean checkFile() {
    lock.lock();
    try {
      if (!closed && !broken && !trie.isIntact()) {
        markBroken("its file has been damaged");
      }
      return !closed && !broken;
    } finally {
      lock.unlock();
    }
  }

  int pendingCount() {
    return pendingCount;
  }

  /// The offset to read next.
  long position() {
    return position;
  }

  /// The offset of the first record that lookups do not reflect.
  long shownPosition() {
    return shownPosition;
  }

  /// Lookups reflect every deletion made before this time.
  Instant currentAt() {
    return currentAt;
  }

  /// Whether it has shown all that the partition held at `time`, or at some time after.
  boolean isCurrentSince(Instant time) {
    return reachedGoal && !currentAt.isBefore(time);
  }

  long byteSize() {
    return byteSize;
  }

  /// Its size without the overlay, which swells and shrinks while the queries stay the same.
  long mergedSize() {
    return mergedSize;
  }

  /// Lets it answer. Until it has caught up it may still hold deleted queries, and must not.
  void serve() {
    serving = true;
    listener.stateChanged();
  }

  boolean isServing() {
    return serving && !broken;
  }

  boolean isLoading() {
    return !serving && !broken;
  }

  /// Stops it from answering, and has the [Loader] start the bucket over.
  void markBroken(String reason) {
    LOG.warn("Rebuilding a bucket: {}", reason);
    broken = true;
    listener.stateChanged();
  }

  boolean isBroken() {
    return broken;
  }

  Trie trie() {
    return trie;
  }

  @Override
  public void close() throws IOException {
    lock.lock();
    try {
      closed = true;
      trie.close();
    } finally {
      lock.unlock();
    }
  }
}
