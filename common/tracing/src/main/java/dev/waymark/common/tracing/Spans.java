package dev.waymark.common.tracing;

import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import org.jspecify.annotations.Nullable;

/// Starts spans where Spring's own instrumentation does not reach: on the lean route, and around
/// Kafka. Work there changes threads and travels in batches, so a [Trace] is passed by hand.
public final class Spans {

  /// Records nothing.
  public static final Spans OFF = new Spans(null);

  private final @Nullable Tracer tracer;

  Spans(@Nullable Tracer tracer) {
    this.tracer = tracer;
  }

  public boolean isOn() {
    return tracer != null;
  }

  /// Starts the first span of a request that has been chosen for tracing.
  ///
  /// @param callers the caller's own trace, if there is one to join
  public Span begin(Trace callers, String name) {
    return start(Choice.CHOSEN, callers, name, SpanKind.SERVER);
  }

  /// Starts a span, unless there is no parent.
  public Span follow(Trace parent, String name, SpanKind kind) {
    return parent.isPresent() ? start(Context.root(), parent, name, kind) : Span.NONE;
  }

  /// The trace of the controller that runs on this thread.
  public Trace current() {
    return isOn()
        ? Trace.of(io.opentelemetry.api.trace.Span.current().getSpanContext())
        : Trace.NONE;
  }

  private Span start(Context context, Trace parent, String name, SpanKind kind) {
    return tracer == null
        ? Span.NONE
        : new Span(
            tracer
                .spanBuilder(name)
                .setSpanKind(kind)
                .setParent(context.with(io.opentelemetry.api.trace.Span.wrap(parent.asParent())))
                .startSpan());
  }
}
