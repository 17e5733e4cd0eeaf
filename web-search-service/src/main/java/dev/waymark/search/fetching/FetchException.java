package dev.waymark.search.fetching;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/// A request has failed. The message tells the site's owner why.
public final class FetchException extends Exception {
  private final boolean passing;
  private final Duration retryAfter;

  private FetchException(String reason, boolean passing, Duration retryAfter) {
    super(reason, null, false, false);
    this.passing = passing;
    this.retryAfter = retryAfter;
  }

  static FetchException lasting(String reason) {
    return new FetchException(reason, /* passing= */ false, Duration.ZERO);
  }

  static FetchException passing(String reason, Duration retryAfter) {
    return new FetchException(reason, /* passing= */ true, retryAfter);
  }

  public String reason() {
    return requireNonNull(getMessage());
  }

  /// Whether the server is down or busy, so that a later try may succeed.
  public boolean isPassing() {
    return passing;
  }

  /// How long the server asks to be left alone.
  public Duration retryAfter() {
    return retryAfter;
  }
}
