package dev.waymark.common.tracing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/// Leaves out Boot's tracing unless there is somewhere to send spans. Boot would otherwise start
/// the whole SDK, and make a span for each request, only to throw it away.
final class OnlyWithEndpoint implements AutoConfigurationImportFilter, EnvironmentAware {

  private static final List<String> ENDPOINTS =
      List.of(
          "management.opentelemetry.otlp.endpoint",
          "management.opentelemetry.tracing.export.otlp.endpoint");

  private static final List<String> TRACING =
      List.of(
          "org.springframework.boot.micrometer.tracing.",
          "org.springframework.boot.opentelemetry.",
          "dev.waymark.common.tracing.ExportConfiguration");

  private boolean hasEndpoint;

  @Override
  public void setEnvironment(Environment environment) {
    hasEndpoint = ENDPOINTS.stream().anyMatch(name -> !environment.getProperty(name, "").isBlank());
  }

  @Override
  public boolean[] match(@Nullable String[] candidates, AutoConfigurationMetadata metadata) {
    var kept = new boolean[candidates.length];
    for (int i = 0; i < kept.length; i++) {
      String name = candidates[i];
      kept[i] = hasEndpoint || name == null || TRACING.stream().noneMatch(name::startsWith);
    }
    return kept;
  }
}
