package dev.waymark.common.failure;

import org.jspecify.annotations.Nullable;

/// Something that the request needs is down. The same request may succeed later.
public sealed class UnavailableException extends RuntimeException
    permits DamagedFileException, OverloadedException {
  /// @param message shown to the caller, so it names the part that is down and no address
  public UnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public UnavailableException(String message) {
    this(message, null);
  }

  /// For data that a later release has stored, and that this one must neither read nor write.
  public static UnavailableException newerFormat(String what, int stored, int known) {
    return new UnavailableException(
        "%s has format %d, and this release reads format %d. It was left untouched"
            .formatted(what, stored, known));
  }
}
