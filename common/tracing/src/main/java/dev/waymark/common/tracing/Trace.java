package dev.waymark.common.tracing;

import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceState;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A place in a sampled trace, to be handed to whoever does the next piece of work.
///
/// @param header a W3C `traceparent`, or empty if the work is not traced
public record Trace(String header) {

  /// The header's name, in HTTP and in Kafka.
  public static final String HEADER = "traceparent";

  public static final Trace NONE = new Trace("");

  private static final Pattern WELL_FORMED =
      Pattern.compile("00-(?!0{32})([0-9a-f]{32})-(?!0{16})([0-9a-f]{16})-[0-9a-f]{2}");

  /// [#NONE] unless the header is well formed. Its flags are not looked at.
  public static Trace parse(@Nullable String header) {
    return header != null && WELL_FORMED.matcher(header).matches() ? new Trace(header) : NONE;
  }

  static Trace of(SpanContext span) {
    return span.isSampled()
        ? new Trace("00-" + span.getTraceId() + "-" + span.getSpanId() + "-01")
        : NONE;
  }

  public boolean isPresent() {
    return !header.isEmpty();
  }

  SpanContext asParent() {
    Matcher parts = WELL_FORMED.matcher(header);
    return parts.matches()
        ? SpanContext.createFromRemoteParent(
            parts.group(1), parts.group(2), TraceFlags.getSampled(), TraceState.getDefault())
        : SpanContext.getInvalid();
  }
}
