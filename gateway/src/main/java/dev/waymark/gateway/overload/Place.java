package dev.waymark.gateway.overload;

/// A request's place in its operation's queue.
@FunctionalInterface
public interface Place {

  Place NONE = () -> {};

  /// Says that the service has begun to answer, or never will. Saying it again does nothing.
  void leave();
}
