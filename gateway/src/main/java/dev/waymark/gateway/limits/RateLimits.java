package dev.waymark.gateway.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.common.web.problems.Problems;
import io.micrometer.core.instrument.MeterRegistry;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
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
    long earlyNanos = allowance.take(now);
    if (earlyNanos > 0) {
      var refusal =
          Problems.refusal(
              HttpStatus.TOO_MANY_REQUESTS,
              "Too many requests: the limit is "
                  + BigDecimal.valueOf(rate).stripTrailingZeros().toPlainString()
                  + " a second, in bursts of "
                  + burst);
      refusal
          .getHeaders()
          .set(
              HttpHeaders.RETRY_AFTER,
              Long.toString(Math.ceilDiv(earlyNanos, TimeUnit.SECONDS.toNanos(1))));
      throw refusal;
    }
    shared.reportIfDue(allowance);
  }
}
