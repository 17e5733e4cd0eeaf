package dev.waymark.gateway.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.common.limits.Allowance;
import dev.waymark.common.limits.SharedDebts;
import dev.waymark.common.web.problems.Problems;
import io.micrometer.core.instrument.MeterRegistry;
import java.math.BigDecimal;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.stereotype.Component;

/// Charges a request to its client or key, and refuses it with 429 if that has sent too many.
@Component
public final class RateLimits {
  private final LimitSettings settings;
  private final SharedDebts shared;
  private final Cache<String, Allowance> allowances;

  RateLimits(LimitSettings settings, SharedDebts shared, MeterRegistry meters) {
    this.settings = settings;
    this.shared = shared;
    allowances =
        Caffeine.newBuilder()
            .maximumSize(settings.maxTracked())
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();
    meters.gauge("waymark.gateway.rate.limit.tracked", allowances, Cache::estimatedSize);
  }

  @Bean
  static SharedDebts sharedDebts(
      ReactiveStringRedisTemplate redis, LimitSettings settings, MeterRegistry meters) {
    return new SharedDebts(
        redis, settings.maxTracked(), meters, "waymark.gateway.rate.limit.reports");
  }

  public void chargeClient(long client) {
    if (settings.enabled()) {
      charge("client:" + Long.toHexString(client), settings.clientRate(), settings.clientBurst());
    }
  }

  public void chargeKey(String keyHash) {
    if (settings.enabled()) {
      charge("key:" + keyHash, settings.keyRate(), settings.keyBurst());
    }
  }

  private void charge(String name, double rate, int burst) {
    long now = System.nanoTime();
    Allowance allowance = allowances.get(name, _ -> new Allowance(name, rate, burst, now));
    long earlyNanos = allowance.take(1, now);
    if (earlyNanos > 0) {
      throw Problems.tooMany(
          "Too many requests: the limit is "
              + BigDecimal.valueOf(rate).stripTrailingZeros().toPlainString()
              + " a second, in bursts of "
              + burst,
          Duration.ofNanos(earlyNanos));
    }
    shared.reportIfDue(allowance);
  }
}
