package dev.waymark.gateway.overload;

import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Keeps the queue for one operation short, and shares it among the sites that want it.
///
/// Everything is let in until the lane is full, or an answer takes longer than [#PATIENCE]. It is
/// then strained, and holds only as many requests as were answered in the last such time. By
/// Little's law each of those waits about that long, whatever the service's speed, and the service
/// is never idle. Each site with requests under way gets an equal share, so a flood uses up only
/// its own.
///
/// Time lost in the gateway itself does not count. Refusing costs it nearly as much as answering,
/// so when it is the slow part, requests do better to wait in their sockets.
///
/// The strain ends once nothing has been slow or refused for twice that time. Sites are told apart
/// only while it lasts, as finding a request's site can cost more than answering it.
final class Lane {

  static final Duration PATIENCE = Duration.ofMillis(500);

  /// What a site may always have under way, so that work which is slow by nature goes on.
  static final int LEAST_SHARE = 64;

  /// A request and its answer each wait for up to one round, and the sending for another.
  private static final int OWN_ROUNDS = 4;

  /// A request that was let in. It is used by one thread at a time.
  final class Ticket implements Place {

    private final long sinceNanos;
    private final @Nullable SiteId site;
    private boolean left;

    private Ticket(long sinceNanos, @Nullable SiteId site) {
      this.sinceNanos = sinceNanos;
      this.site = site;
    }

    @Override
    public void leave() {
      if (!left) {
        left = true;
        Lane.this.leave(this, nanos.getAsLong());
      }
    }
  }

  private final int size;
  private final LongSupplier nanos;
  private final LongSupplier ownDelayNanos;
  private final Map<SiteId, Integer> underWayBySite = new HashMap<>();
  private volatile long strainedUntilNanos;
  private int underWay;
  private long progressNanos;
  private long windowNanos;
  private int answeredInWindow;
  private int answeredBefore;

  /// @param size how many it holds at most, but for each site's [#LEAST_SHARE]
  Lane(int size, LongSupplier nanos, LongSupplier ownDelayNanos) {
    this.ownDelayNanos = ownDelayNanos;
    this.size = size;
    this.nanos = nanos;
    strainedUntilNanos = windowNanos = nanos.getAsLong();
  }

  /// Null if the request is refused.
  @Nullable Place enter(Supplier<SiteId> site) {
    long now = nanos.getAsLong();
    return enter(now - strainedUntilNanos < 0 ? site.get() : null, now);
  }

  private synchronized @Nullable Place enter(@Nullable SiteId site, long now) {
    if (site != null && !takeShare(site, now)) {
      strain(now);
      return null;
    }
    if (underWay++ == 0) {
      progressNanos = now;
    }
    boolean isStalled = now - progressNanos > patienceNanos();
    if (isStalled || underWay > size) {
      strain(now);
    }
    return new Ticket(now, site);
  }

  private boolean takeShare(SiteId site, long now) {
    turnWindow(now);
    int held = underWayBySite.getOrDefault(site, 0);
    int room = Math.min(size, Math.max(answeredBefore, answeredInWindow));
    if (held >= LEAST_SHARE && held >= room / underWayBySite.size()) {
      return false;
    }
    underWayBySite.put(site, held + 1);
    return true;
  }

  private synchronized void leave(Ticket ticket, long now) {
    underWay--;
    if (ticket.site != null) {
      underWayBySite.computeIfPresent(ticket.site, (_, held) -> held == 1 ? null : held - 1);
    }
    progressNanos = now;
    turnWindow(now);
    answeredInWindow++;
    if (now - ticket.sinceNanos > patienceNanos()) {
      strain(now);
    }
  }

  private void turnWindow(long now) {
    double passed = (double) (now - windowNanos) / patienceNanos();
    if (passed >= 1) {
      answeredBefore = (int) (answeredInWindow / passed);
      answeredInWindow = 0;
      windowNanos = now;
    }
  }

  private long patienceNanos() {
    return PATIENCE.toNanos() + OWN_ROUNDS * ownDelayNanos.getAsLong();
  }

  private void strain(long now) {
    strainedUntilNanos = now + 2 * patienceNanos();
  }
}
