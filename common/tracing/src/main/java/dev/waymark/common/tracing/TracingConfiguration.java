package dev.waymark.common.tracing;

import io.opentelemetry.api.trace.Tracer;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
class TracingConfiguration {

  @Bean
  Spans spans(ObjectProvider<Tracer> tracer) {
    return new Spans(tracer.getIfAvailable());
  }
}
