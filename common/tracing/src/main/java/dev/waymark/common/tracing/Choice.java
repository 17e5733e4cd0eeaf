package dev.waymark.common.tracing;

import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import io.opentelemetry.sdk.trace.data.LinkData;
import io.opentelemetry.sdk.trace.samplers.Sampler;
import io.opentelemetry.sdk.trace.samplers.SamplingResult;
import java.util.List;

/// Samples a span without a parent only if [Spans#begin] starts it. So the gateway alone chooses,
/// and no poll, probe or scrape becomes a trace.
final class Choice implements Sampler {

  private static final ContextKey<Boolean> KEY = ContextKey.named("waymark-chosen");

  static final Context CHOSEN = Context.root().with(KEY, true);

  @Override
  public SamplingResult shouldSample(
      Context parent,
      String traceId,
      String name,
      SpanKind kind,
      Attributes attributes,
      List<LinkData> links) {
    return parent.get(KEY) == null ? SamplingResult.drop() : SamplingResult.recordAndSample();
  }

  @Override
  public String getDescription() {
    return "ChosenByTheGateway";
  }
}
