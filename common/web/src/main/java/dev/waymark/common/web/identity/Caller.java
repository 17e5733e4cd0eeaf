package dev.waymark.common.web.identity;

/// Whom a request is from, as the gateway established it. What they may do is for a service to
/// decide.
///
/// @param user the id of the user, for [Kind#USER]
/// @param client a keyed hash of the network that the request came from
public record Caller(Kind kind, long user, long client) {
  /// Another part of Waymark, calling on its own behalf.
  public static final Caller SERVICE = new Caller(Kind.SERVICE, 0, 0);

  public enum Kind {
    /// Has no key.
    VISITOR,
    USER,
    SERVICE
  }

  public static Caller visitor(long client) {
    return new Caller(Kind.VISITOR, 0, client);
  }

  public static Caller user(long user, long client) {
    return new Caller(Kind.USER, user, client);
  }
}
