package dev.waymark.shortener.visits;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.tracing.Trace;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import org.apache.kafka.clients.producer.Producer;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Takes visits without ever blocking, and sends them to Kafka twice a second. While Kafka is away
/// they wait in memory, about a million at most, and later ones are dropped.
@Component
@InRole("redirect")
public final class VisitLog implements InitializingBean, AutoCloseable {
  private static final Duration INTERVAL = Duration.ofMillis(500);
  private static final int BATCH_BYTES = 256 << 10;
  private static final int MAX_WAITING = 96;
  private static final int MAX_TRACES_PER_BATCH = 100;

  private record Waiting(VisitBatch batch, int visits, List<Trace> traces) {}

  private final UUID source = UUID.randomUUID();
  private final Kafka kafka;
  private final Spans spans;
  private final Producer<byte[], byte[]> producer;
  private final Worker sender = new Worker("visit-sender", INTERVAL, this::send);
  private final Counter sent;
  private final Counter dropped;

  private final Queue<Waiting> waiting = new ArrayDeque<>();
  private final ByteBuffer open = ByteBuffer.allocate(BATCH_BYTES);
  private final List<Trace> openTraces = new ArrayList<>();
  private int openVisits;
  private long sequence;

  VisitLog(Kafka kafka, MeterRegistry meters, Spans spans) {
    this.kafka = kafka;
    this.spans = spans;
    producer = kafka.newProducer();
    sent = meters.counter("waymark.shortener.visits", "outcome", "sent");
    dropped = meters.counter("waymark.shortener.visits", "outcome", "dropped");
    meters.gauge("waymark.shortener.visits.waiting", this, VisitLog::backlog);
  }

  @Override
  public void afterPropertiesSet() {
    sender.start();
  }

  public synchronized void add(Visit visit, Trace trace) {
    if (open.remaining() < visit.size()) {
      if (waiting.size() >= MAX_WAITING) {
        dropped.increment();
        return;
      }
      seal();
    }
    visit.writeTo(open);
    openVisits++;
    if (trace.isPresent() && openTraces.size() < MAX_TRACES_PER_BATCH) {
      openTraces.add(trace);
    }
  }

  /// Notes a visit that is left out, since it may have been counted already.
  public void drop() {
    dropped.increment();
  }

  private void send() throws InterruptedException {
    kafka.create(VisitBatch.TOPIC);
    boolean last;
    do {
      sender.pause(INTERVAL);
      last = !sender.isOpen();
      sendWaiting();
      seal();
      sendWaiting();
    } while (!last);
  }

  /// A batch leaves the queue only once it is acknowledged, so the next never overtakes it.
  private void sendWaiting() {
    for (Waiting next; (next = oldest()) != null; ) {
      var record = next.batch().toRecord();
      try (var traced = new RecordSpans(spans)) {
        next.traces().forEach(trace -> traced.sending(record, trace));
        Kafka.acknowledged(producer.send(record));
        traced.succeed();
      }
      sent.increment(next.visits());
      synchronized (this) {
        waiting.remove();
      }
    }
  }

  private synchronized @Nullable Waiting oldest() {
    return waiting.peek();
  }

  private synchronized void seal() {
    if (openVisits > 0) {
      waiting.add(
          new Waiting(
              new VisitBatch(
                  source,
                  ++sequence,
                  ByteBuffer.wrap(Arrays.copyOf(open.array(), open.position()))),
              openVisits,
              List.copyOf(openTraces)));
      openTraces.clear();
      open.clear();
      openVisits = 0;
    }
  }

  private synchronized int backlog() {
    return openVisits + waiting.stream().mapToInt(Waiting::visits).sum();
  }

  @Override
  public void close() {
    sender.close();
    producer.close(Duration.ZERO);
  }
}
