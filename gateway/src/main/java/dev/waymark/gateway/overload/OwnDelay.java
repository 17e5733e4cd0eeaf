package dev.waymark.gateway.overload;

import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/// How late the gateway's own event loops are, at worst of late. That is about the length of a
/// round over all the connections that have something to read.
final class OwnDelay {

  private static final Duration INTERVAL = Duration.ofMillis(100);
  private static final double FADING = 0.9;

  private final AtomicLong nanos = new AtomicLong();

  /// It watches until the loops end.
  OwnDelay(EventLoopGroup loops) {
    loops.forEach(this::watch);
  }

  long nanos() {
    return nanos.get();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It fails only once the loop has ended.
  private void watch(EventExecutor loop) {
    long due = System.nanoTime() + INTERVAL.toNanos();
    loop.schedule(
        () -> {
          long late = System.nanoTime() - due;
          nanos.updateAndGet(earlier -> Math.max(late, (long) (earlier * FADING)));
          watch(loop);
        },
        INTERVAL.toNanos(),
        TimeUnit.NANOSECONDS);
  }
}
