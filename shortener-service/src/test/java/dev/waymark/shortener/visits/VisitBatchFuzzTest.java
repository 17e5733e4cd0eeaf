package dev.waymark.shortener.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.agents.Device;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.testing.Fuzz;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

class VisitBatchFuzzTest {
  @Test
  void aDamagedBatchIsReadOrRefused() {
    ByteBuffer visits = ByteBuffer.allocate(1_000);
    for (Device device : Device.values()) {
      new Visit(new SiteId(7), 12, 30_000_000, device, "news.example").writeTo(visits);
    }
    ProducerRecord<byte[], byte[]> sent =
        new VisitBatch(new UUID(1, 2), 3, visits.flip()).toRecord();

    Fuzz.ofBytes(sent.value())
        .refusingWith(BufferUnderflowException.class)
        .refusingWith(IllegalArgumentException.class)
        .check(value -> {
          VisitBatch batch =
              VisitBatch.of(
                  new ConsumerRecord<>(sent.topic(), 0, 0, sent.key(), Fuzz.bytesOf(value)));
          var read = new ArrayList<Visit>();
          batch.forEach(read::add);
          assertThat(read.stream().mapToInt(Visit::size).sum())
              .isEqualTo(batch.visits().remaining());
          return !read.isEmpty();
        });
  }
}
