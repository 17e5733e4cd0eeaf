package dev.waymark.typeahead.shards;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/// Whether one node is answering, and how far its replicas have got, now and a while ago.
final class Standing {

  /// The position of a replica that is not serving, or of which nothing is known.
  static final long UNKNOWN = -1;

  private static final class Sighting {
    final long[] positions;
    final long atNanos;

    Sighting(long[] positions, long atNanos) {
      this.positions = positions;
      this.atNanos = atNanos;
    }
  }

  private final long maxLagNanos;

  /// The newest sighting that is older than the maximum lag, and all since.
  private final List<Sighting> sightings = new ArrayList<>();

  private boolean gone;
  private volatile boolean suspect;

  Standing(Duration maxLag) {
    maxLagNanos = maxLag.toNanos();
  }

  /// Until it next reports promptly, the node is asked only when no other replica is left.
  void suspect() {
    suspect = true;
  }

  boolean isSuspect() {
    return suspect;
  }

  synchronized void note(long[] positions, boolean prompt, long nowNanos) {
    suspect = !prompt;
    gone = false;
    sightings.add(new Sighting(positions, nowNanos));
    forgetOld(nowNanos);
  }

  /// The process has ended. Its successor answers only once it has caught up.
  synchronized void noteGone() {
    gone = true;
  }

  synchronized boolean isGone() {
    return gone;
  }

  synchronized boolean hasReported() {
    return !sightings.isEmpty();
  }

  synchronized long position(int bucket) {
    return gone || sightings.isEmpty() ? UNKNOWN : sightings.getLast().positions[bucket];
  }

  /// The position that this replica passed the maximum lag ago, and that others must have by now.
  synchronized long demanded(int bucket, long nowNanos) {
    forgetOld(nowNanos);
    return sightings.isEmpty() || !isOld(sightings.getFirst(), nowNanos)
        ? UNKNOWN
        // Positions go back when the topic is replaced.
        : Math.min(sightings.getFirst().positions[bucket], sightings.getLast().positions[bucket]);
  }

  private void forgetOld(long nowNanos) {
    while (sightings.size() > 1 && isOld(sightings.get(1), nowNanos)) {
      sightings.removeFirst();
    }
  }

  private boolean isOld(Sighting sighting, long nowNanos) {
    return nowNanos - sighting.atNanos >= maxLagNanos;
  }
}
