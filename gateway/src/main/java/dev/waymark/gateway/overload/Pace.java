package dev.waymark.gateway.overload;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/// Keeps refusals from taking the processor from the requests that were let in.
///
/// Reading a request and refusing it costs about a third of answering it, so a flood that is
/// refused as fast as it comes leaves no time for answers. Past a set rate, each refusal therefore
/// waits for its turn, and its connection can bring nothing new meanwhile. This is the generic cell
/// rate algorithm, with a second's worth of turns as its burst.
final class Pace {
  static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

  private final long intervalNanos;
  private final LongSupplier nanos;
  private final AtomicLong lastTurnNanos;

  Pace(int perSecond, LongSupplier nanos) {
    intervalNanos = TimeUnit.SECONDS.toNanos(1) / perSecond;
    this.nanos = nanos;
    lastTurnNanos = new AtomicLong(nanos.getAsLong() - LONGEST_WAIT.toNanos());
  }

  /// Takes a turn, and returns how long it is until then.
  long waitNanos() {
    long now = nanos.getAsLong();
    long most = LONGEST_WAIT.toNanos();
    long turn =
        lastTurnNanos.updateAndGet(
            last -> now + Math.clamp(last + intervalNanos - now, -most, most));
    return Math.max(0, turn - now);
  }
}
