package dev.waymark.common.places.hours;

/// Hours are well formed, but depend on something that is not known here.
final class Unsupported extends RuntimeException {
  /// @param what completes "use"
  Unsupported(String what) {
    super(what, null, false, false);
  }
}
