package dev.waymark.common.tracing;

import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.propagation.Propagator;
import io.opentelemetry.sdk.trace.samplers.Sampler;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.micrometer.tracing.autoconfigure.MicrometerTracingAutoConfiguration;
import org.springframework.boot.micrometer.tracing.opentelemetry.autoconfigure.OpenTelemetryTracingAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import reactor.core.publisher.Hooks;

/// Adjusts Boot's tracing. Like that, it is loaded [OnlyWithEndpoint].
@AutoConfiguration(before = OpenTelemetryTracingAutoConfiguration.class)
class ExportConfiguration {

  @Bean
  Sampler sampler() {
    return Sampler.parentBased(new Choice());
  }

  @Bean
  @Order(MicrometerTracingAutoConfiguration.RECEIVER_TRACING_OBSERVATION_HANDLER_ORDER)
  DiscreetSpans discreetSpans(Tracer tracer, Propagator propagator) {
    return new DiscreetSpans(tracer, propagator);
  }

  /// Takes a request's span to the thread of its controller, for [Spans#current] and the log.
  @Bean
  InitializingBean contextPropagation() {
    return Hooks::enableAutomaticContextPropagation;
  }
}
