package dev.waymark.common.failure;

/// The only copy of something is damaged or gone. Unlike an outage, this holds up only the work
/// that needs it.
public final class DamagedFileException extends UnavailableException {
  /// @param file what it is, or its key in the object store
  public DamagedFileException(String file) {
    super(file + " is damaged or missing in the object store");
  }
}
