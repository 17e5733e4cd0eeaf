package dev.waymark.common.web.problems;

/// The headers by which a request can be found in the logs.
public final class TraceHeaders {
  public static final String REQUEST_ID = "X-Request-Id";

  private TraceHeaders() {}
}
