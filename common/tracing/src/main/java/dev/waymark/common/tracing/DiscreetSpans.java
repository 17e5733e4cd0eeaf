package dev.waymark.common.tracing;

import io.micrometer.observation.transport.ReceiverContext;
import io.micrometer.tracing.Span;
import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.handler.PropagatingReceiverTracingObservationHandler;
import io.micrometer.tracing.propagation.Propagator;

/// Makes the spans of requests to controllers, without the two things that can hold what a caller
/// wrote: the URL, and an exception's message. The route's pattern and the exception's class stay.
final class DiscreetSpans
    extends PropagatingReceiverTracingObservationHandler<ReceiverContext<Object>> {

  DiscreetSpans(Tracer tracer, Propagator propagator) {
    super(tracer, propagator);
  }

  @Override
  public void tagSpan(ReceiverContext<Object> context, Span span) {
    context.getLowCardinalityKeyValues().forEach(tag -> span.tag(tag.getKey(), tag.getValue()));
  }

  @Override
  public void onError(ReceiverContext<Object> context) {
    // The tags "exception" and "outcome" tell of it.
  }
}
