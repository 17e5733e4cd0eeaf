package dev.waymark.common.web.problems;

/// The headers by which a request can be found in the logs.
public final class TraceHeaders {
  public static final String REQUEST_ID = "X-Request-Id";

  /// From W3C Trace Context.
  public static final String PARENT = "traceparent";

  private TraceHeaders() {}
}
