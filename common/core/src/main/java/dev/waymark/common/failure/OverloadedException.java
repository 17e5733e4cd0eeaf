package dev.waymark.common.failure;

/// Work was refused before any of it began, because its queue was full.
public final class OverloadedException extends UnavailableException {
  OverloadedException(String message) {
    super(message);
  }
}
