package dev.waymark.common.messaging;

import dev.waymark.common.threads.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.springframework.beans.factory.InitializingBean;

/// A bean that keeps the [ConsumerLag] of a consumer group up to date. Every instance shows the
/// whole group's.
public final class GroupLag implements InitializingBean, AutoCloseable {

  private static final Duration INTERVAL = Duration.ofSeconds(10);

  private final Kafka kafka;
  private final Topic topic;
  private final String group;
  private final ConsumerLag lag;
  private final Worker worker = new Worker("lag-meter", INTERVAL, this::measure);

  public GroupLag(Kafka kafka, Topic topic, String group, MeterRegistry meters) {
    this.kafka = kafka;
    this.topic = topic;
    this.group = group;
    lag = new ConsumerLag(topic, meters);
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  private void measure() throws InterruptedException {
    kafka.create(topic);
    while (worker.isOpen()) {
      lag.update(kafka.endOffsets(topic), kafka.committedOffsets(topic, group));
      worker.pause(INTERVAL);
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
