package dev.waymark.shard.replicas;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.threads.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.Map;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Keeps the serving replicas current. Loading has a thread of its own, and merging and indexing
/// share another, so that a bucket waits for nothing but its own merge.
@Component
final class Follower implements InitializingBean, AutoCloseable {

  private static final Duration PAUSE = Duration.ofMillis(100);

  private final Kafka kafka;
  private final Replicas replicas;
  private final TopicEnds ends;
  private final MeterRegistry meters;
  private final Timer merges;
  private final Worker following = new Worker("follower", PAUSE, this::follow);
  private final Worker merging = new Worker("merger", Duration.ofMillis(500), this::merge);

  Follower(Kafka kafka, Replicas replicas, TopicEnds ends, MeterRegistry meters) {
    this.kafka = kafka;
    this.replicas = replicas;
    this.ends = ends;
    this.meters = meters;
    merges = meters.timer("waymark.shard.merges");
  }

  @Override
  public void afterPropertiesSet() {
    following.start();
    merging.start();
  }

  private void follow() {
    Map<Integer, Replica> serving = replicas.where(Replica::isServing);
    if (serving.isEmpty()) {
      return;
    }
    try (var feed = new Feed(kafka, ends, meters)) {
      while (following.isOpen() && !serving.isEmpty()) {
        feed.advance(serving);
        serving = replicas.where(Replica::isServing);
      }
    }
  }

  /// A bucket that fails, perhaps for want of space, does not keep the others from freeing theirs.
  private void merge() throws IOException {
    replicas.index();
    IOException failure = null;
    for (Replica replica : replicas.where(_ -> true).values()) {
      Timer.Sample sample = Timer.start();
      try {
        if (merging.isOpen() && replica.mergeIfDue()) {
          sample.stop(merges);
        }
      } catch (NoSuchFileException _) {
        replicas.restoreFolder();
      } catch (IOException | UncheckedIOException e) {
        failure = new IOException("A bucket could not be merged", e);
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  public void close() {
    following.close();
    merging.close();
  }
}
