package dev.waymark.common.limits;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.threads.Worker;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/// Reports [Allowance]s to Redis, off the request path. While Redis is away the reports are
/// dropped, and each instance holds the limits by itself.
public final class SharedDebts implements InitializingBean, AutoCloseable {
  private static final int MAX_IN_FLIGHT = 256;

  /// Adds microseconds to a debt and returns it. Redis's own clock is the only one involved, and no
  /// debt grows when that is set back.
  private static final RedisScript<Long> ADD =
      RedisScript.of(
          """
          local time = redis.call('TIME')
          local now = time[1] * 1000000 + time[2]
          local stored = redis.call('HMGET', KEYS[1], 'debt', 'since')
          local passed = math.max(now - (stored[2] or now), 0)
          local debt = math.max((stored[1] or 0) - passed, 0) + ARGV[1]
          redis.call('HSET', KEYS[1], 'debt', string.format('%.0f', debt), 'since', string.format('%.0f', now))
          redis.call('PEXPIRE', KEYS[1], math.floor(debt / 1000) + 1)
          return debt
          """,
          Long.class);

  private final ReactiveStringRedisTemplate redis;
  private final BlockingQueue<Allowance> due;
  private final Worker worker = new Worker("shared-debts", Duration.ofMillis(5), this::report);
  private final Counter shared;
  private final Counter dropped;

  /// @param maxWaiting reports, beyond which they are dropped
  /// @param metric the name under which reports are counted
  public SharedDebts(
      ReactiveStringRedisTemplate redis, int maxWaiting, MeterRegistry meters, String metric) {
    this.redis = redis;
    due = new LinkedBlockingQueue<>(maxWaiting);
    shared = meters.counter(metric, "outcome", "shared");
    dropped = meters.counter(metric, "outcome", "dropped");
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  public void reportIfDue(Allowance allowance) {
    if (allowance.claimReport() && !due.offer(allowance)) {
      allowance.report();
      dropped.increment();
    }
  }

  private void report() throws InterruptedException {
    var allowances = new ArrayList<>(List.of(due.take()));
    due.drainTo(allowances);
    List<Mono<Long>> reports = allowances.stream().map(this::reportOf).toList();
    try {
      Flux.merge(Flux.fromIterable(reports), MAX_IN_FLIGHT).blockLast();
      shared.increment(reports.size());
    } catch (RuntimeException e) {
      dropped.increment(reports.size());
      throw new UnavailableException("Redis is unavailable", e);
    }
  }

  private Mono<Long> reportOf(Allowance allowance) {
    String micros = Long.toString(TimeUnit.NANOSECONDS.toMicros(allowance.report()));
    return Flux.defer(
            () -> redis.execute(ADD, List.of("waymark:rate:" + allowance.name()), List.of(micros)))
        .single()
        .doOnNext(debt -> allowance.adopt(TimeUnit.MICROSECONDS.toNanos(debt), System.nanoTime()));
  }

  @Override
  public void close() {
    worker.abandon();
  }
}
