package dev.waymark.common.tracing;

import io.opentelemetry.api.trace.StatusCode;

/// A piece of work under way. Any thread may end it.
public final class Span {

  /// For work that is not traced.
  public static final Span NONE = new Span(io.opentelemetry.api.trace.Span.getInvalid());

  private static final int FIRST_SERVER_ERROR = 500;

  private final io.opentelemetry.api.trace.Span span;

  Span(io.opentelemetry.api.trace.Span span) {
    this.span = span;
  }

  public boolean isRecording() {
    return span.isRecording();
  }

  /// What the work that this one causes takes as its parent.
  public Trace trace() {
    return Trace.of(span.getSpanContext());
  }

  public Span rename(String name) {
    span.updateName(name);
    return this;
  }

  /// Adds an attribute, whose value is never anything that a caller wrote.
  public Span tag(String key, String value) {
    span.setAttribute(key, value);
    return this;
  }

  public void end(boolean succeeded) {
    span.setStatus(succeeded ? StatusCode.UNSET : StatusCode.ERROR).end();
  }

  public void endWithStatus(int httpStatus) {
    span.setAttribute("http.response.status_code", httpStatus);
    end(httpStatus < FIRST_SERVER_ERROR);
  }
}
