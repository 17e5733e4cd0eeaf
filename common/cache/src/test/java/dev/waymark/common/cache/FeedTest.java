package dev.waymark.common.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.Topic;
import dev.waymark.common.tracing.Spans;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.kafka.autoconfigure.KafkaConnectionDetails;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

class FeedTest {
  private static final int HEARTBEATS = 1_000;

  private static final class Bookmark implements Feed.Tier {
    volatile Position reached;

    @Override
    public Optional<Position> position() {
      return Optional.of(reached);
    }

    @Override
    public void restartAt(Position position) {
      throw new AssertionError("It could have gone on from " + reached);
    }

    @Override
    public void apply(Changes changes) {
      reached = changes.to();
    }
  }

  /// Resting after each poll, it would need minutes for these, and never keep up with many senders.
  @Test
  void aFeedThatMayRestFirstReadsAllTheHeartbeatsThatWait(@TempDir Path folder) {
    try (var servers = TestServers.start(folder, ServerKind.KAFKA);
        var beans = new AnnotationConfigApplicationContext()) {
      List<String> brokers = List.of(servers.get(ServerKind.KAFKA).endpoint().address());
      beans.registerBean(KafkaConnectionDetails.class, () -> () -> brokers);
      beans.scan(Kafka.class.getPackageName());
      beans.refresh();
      Kafka kafka = beans.getBean(Kafka.class);
      Topic topic = Changes.topicOf("test");
      kafka.create(topic);
      try (var producer = kafka.newProducer()) {
        var heartbeat = new Changes.Heartbeat(Instant.now(), "history");
        kafka.sendAll(producer, Collections.nCopies(HEARTBEATS, heartbeat.recordIn(topic)));
      }
      var tier = new Bookmark();
      tier.reached = new Position(kafka.idOf(topic), 0);

      try (var feed = new Feed("test", kafka, tier, Spans.OFF)) {
        feed.hurryTo(tier.reached);
        feed.start();

        await()
            .atMost(Duration.ofSeconds(30))
            .untilAsserted(() -> assertThat(tier.reached.offset()).isEqualTo(HEARTBEATS));
      }
    }
  }
}
