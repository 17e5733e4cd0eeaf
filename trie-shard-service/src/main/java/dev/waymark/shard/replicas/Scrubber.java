package dev.waymark.shard.replicas;

import dev.waymark.common.threads.Worker;
import java.time.Duration;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Reads tries against their checksums, since a lookup has no time to. A damaged one stops
/// answering, and is built again from Kafka.
///
/// A round takes only those that have been used since their last check: damage to another has
/// misled nobody yet.
@Component
final class Scrubber implements InitializingBean, AutoCloseable {
  private static final Duration BETWEEN_ROUNDS = Duration.ofSeconds(2);
  private static final Duration MAX_UNCHECKED = Duration.ofHours(1);
  private static final long BYTES_PER_SECOND = 8 << 20;

  private final Replicas replicas;
  private final Worker worker = new Worker("scrubber", BETWEEN_ROUNDS, this::scrub);

  Scrubber(Replicas replicas) {
    this.replicas = replicas;
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  private void scrub() throws InterruptedException {
    replicas.noteReads();
    for (Replica replica : replicas.where(_ -> true).values()) {
      if (worker.isOpen() && replica.claimCheck(MAX_UNCHECKED) && replica.checkFile()) {
        worker.pause(Duration.ofSeconds(replica.byteSize()).dividedBy(BYTES_PER_SECOND));
      }
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
