package dev.waymark.common.web.access;

/// Whom a request is from, as the gateway established it.
///
/// @param client a keyed hash of the network that the request came from
public record Caller(Kind kind, long client) {
  /// Another part of Waymark, calling on its own behalf.
  public static final Caller SERVICE = new Caller(Kind.SERVICE, 0);

  public enum Kind {
    /// Has no key.
    VISITOR,
    ADMIN,
    SERVICE
  }
}
