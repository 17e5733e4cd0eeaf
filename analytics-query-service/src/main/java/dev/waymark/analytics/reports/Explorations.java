package dev.waymark.analytics.reports;

import dev.waymark.analytics.duckdb.EngineException;
import dev.waymark.common.failure.Overload;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/// The few threads on which heavy reports take turns, so that they hold up nothing else.
@Component
@InRole("query")
final class Explorations implements AutoCloseable {
  private static final int AT_ONCE = 2;
  private static final int MAX_WAITING = 200;

  private final ThreadPoolExecutor threads =
      new ThreadPoolExecutor(
          AT_ONCE,
          AT_ONCE,
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(MAX_WAITING),
          Thread.ofPlatform().name("exploration-", 1).daemon().factory());
  private final Duration timeout;

  Explorations(ReportSettings settings, MeterRegistry meters) {
    timeout = settings.timeout();
    meters.gauge("waymark.analytics.explorations.waiting", threads.getQueue(), Collection::size);
  }

  /// Blocks until the work is done. What has waited for half its time is not begun.
  <T> T run(Function<Deadline, T> work) {
    var deadline = new Deadline(timeout);
    try {
      return Futures.await(
          CompletableFuture.supplyAsync(
              () -> {
                if (deadline.isHalfGone()) {
                  throw new RejectedExecutionException();
                }
                return work.apply(deadline);
              },
              threads));
    } catch (RejectedExecutionException _) {
      throw Overload.EXPLORATIONS.refuse("Too many explorations are waiting; try again later");
    } catch (EngineException e) {
      throw e.isOverLimit() ? deadline.refusal() : e;
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
