package dev.waymark.e2e.deploy;

/// What lies between the parts of a [Rehearsal].
@FunctionalInterface
public interface Network {

  Network DIRECT = (_, port) -> port;

  /// The port at which others reach a part that listens on `port`.
  int portFor(String part, int port);
}
