package dev.waymark.common.messaging;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.waymark.common.tracing.Span;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.tracing.Trace;
import io.opentelemetry.api.trace.SpanKind;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;

/// The spans of records that are sent, or processed, together. They end when this is closed, as
/// failures unless [#succeed] came first.
///
/// A record has a `traceparent` header for each sampled request that it holds something of. That is
/// nearly always none.
public final class RecordSpans implements AutoCloseable {

  /// A consumer that is far behind must not hold a span for all that it reads in one go.
  private static final int MAX_OPEN = 1000;

  private final Spans spans;
  private final List<Span> open = new ArrayList<>();
  private boolean succeeded;

  public RecordSpans(Spans spans) {
    this.spans = spans;
  }

  /// Returns the record, with the trace added to it.
  public <K, V> ProducerRecord<K, V> sending(ProducerRecord<K, V> record, Trace trace) {
    Trace next = start(trace, "send", record.topic(), SpanKind.PRODUCER).trace();
    if (next.isPresent()) {
      record.headers().add(Trace.HEADER, next.header().getBytes(US_ASCII));
    }
    return record;
  }

  public void processing(String topic, Headers headers) {
    for (Header header : headers.headers(Trace.HEADER)) {
      start(Trace.parse(new String(header.value(), US_ASCII)), "process", topic, SpanKind.CONSUMER);
    }
  }

  public void succeed() {
    succeeded = true;
  }

  @Override
  public void close() {
    open.forEach(span -> span.end(succeeded));
  }

  private Span start(Trace parent, String operation, String topic, SpanKind kind) {
    if (!parent.isPresent() || open.size() == MAX_OPEN) {
      return Span.NONE;
    }
    Span span =
        spans
            .follow(parent, operation + " " + topic, kind)
            .tag("messaging.system", "kafka")
            .tag("messaging.operation.name", operation)
            .tag("messaging.destination.name", topic);
    open.add(span);
    return span;
  }
}
