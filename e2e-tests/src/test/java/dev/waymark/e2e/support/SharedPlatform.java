package dev.waymark.e2e.support;

import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/// Gives tests the one [Platform] of this run, a [Site] on it, or the [TraceReceiver] of its spans.
/// The first test to ask starts it.
public final class SharedPlatform implements ParameterResolver {
  /// Limits that a test can reach, and waits that it can sit out.
  private static final String[] SMALL_LIMITS = {
    "--set=waymark.analytics.reports.exact-events=100000",
    "--set=waymark.analytics.reports.sample-events=30000",
    "--set=waymark.analytics.quota.tokens-per-hour=2500",
    "--set=waymark.analytics.store.grace=2s",
    "--set=waymark.search.housekeeping.interval=2s",
    "--set=waymark.analytics.build.housekeeping-interval=2s"
  };

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == Platform.class || type == Site.class || type == TraceReceiver.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
    TraceReceiver traces = store.computeIfAbsent(TraceReceiver.class);
    String[] options =
        Stream.concat(Stream.of(SMALL_LIMITS), Stream.of(traces.options())).toArray(String[]::new);
    Platform platform =
        store.computeIfAbsent(
            Platform.class, _ -> Platform.start("shared", options), Platform.class);
    Class<?> type = parameter.getParameter().getType();
    if (type == TraceReceiver.class) {
      return traces;
    }
    return type == Site.class ? platform.newSite() : platform;
  }
}
