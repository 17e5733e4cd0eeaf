package dev.waymark.shard.placement;

import java.net.URI;

/// What a live node says of itself in ZooKeeper. It changes only when buckets come or go.
///
/// @param zone empty if it states none
/// @param capacity what it can carry, relative to the other nodes
/// @param draining whether it is about to stop
/// @param stored the buckets that it has a file of
/// @param served the buckets that it has caught up with
public record Member(
    String name,
    URI url,
    String zone,
    double capacity,
    boolean draining,
    long stored,
    long served) {

  Member without(long unserved) {
    return new Member(name, url, zone, capacity, draining, stored, served & ~unserved);
  }

  /// A node that states no zone is taken to fail on its own.
  boolean failsApartFrom(Member other) {
    return zone.isEmpty() ? !name.equals(other.name) : !zone.equals(other.zone);
  }
}
