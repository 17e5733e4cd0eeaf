package dev.waymark.common.failure;

import org.jspecify.annotations.Nullable;

/// Something that the request needs is down. The same request may succeed later.
public final class UnavailableException extends RuntimeException {
  /// @param message shown to the caller, so it names the part that is down and no address
  public UnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public UnavailableException(String message) {
    this(message, null);
  }
}
