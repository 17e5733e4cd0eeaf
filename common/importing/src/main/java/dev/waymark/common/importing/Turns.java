package dev.waymark.common.importing;

import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/// The places for imports that run at once. A site that has one never takes the last, so it cannot
/// keep the other sites waiting.
final class Turns {

  private final int places;
  private final List<SiteId> holders = new ArrayList<>();

  Turns(int places) {
    this.places = places;
  }

  /// False if the time ran out first.
  synchronized boolean take(SiteId site, Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (places - holders.size() <= (holders.contains(site) ? 1 : 0)) {
      long left = deadline - System.nanoTime();
      if (left <= 0) {
        return false;
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    holders.add(site);
    return true;
  }

  synchronized void giveBack(SiteId site) {
    holders.remove(site);
    notifyAll();
  }

  synchronized int taken() {
    return holders.size();
  }
}
