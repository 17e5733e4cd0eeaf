package dev.waymark.analytics.reports;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.waymark.common.limits.Allowance;
import dev.waymark.common.limits.SharedDebts;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import java.time.Duration;
import java.util.Comparator;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Bean;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.stereotype.Component;
import org.springframework.validation.annotation.Validated;

/// Each site's tokens for reports, in the amounts that a standard GA4 property has. They flow back
/// steadily, where Google's return all at once.
@Component
@InRole("query")
public final class Quotas {
  private static final int MAX_SITES = 100_000;

  /// @param concurrent heavy reports, running or waiting, on one instance
  @Validated
  @ConfigurationProperties("waymark.analytics.quota")
  record Settings(
      @DefaultValue("40000") @Min(2_500) int tokensPerHour,
      @DefaultValue("200000") @Min(2_500) int tokensPerDay,
      @DefaultValue("10") @Positive int concurrent) {}

  /// As the Data API's `QuotaStatus`.
  public record Status(int consumed, int remaining) {}

  /// As its `PropertyQuota`.
  public record Balance(Status tokensPerDay, Status tokensPerHour, Status concurrentRequests) {}

  private record Account(Allowance hour, Allowance day, Semaphore turns) {}

  private final SharedDebts shared;
  private final LoadingCache<SiteId, Account> accounts;

  Quotas(Settings settings, SharedDebts shared) {
    this.shared = shared;
    accounts =
        Caffeine.newBuilder()
            .maximumSize(MAX_SITES)
            .build(site ->
                new Account(
                    allowance(site, settings.tokensPerHour, Duration.ofHours(1)),
                    allowance(site, settings.tokensPerDay, Duration.ofDays(1)),
                    new Semaphore(settings.concurrent)));
  }

  @Bean
  static SharedDebts sharedDebts(ReactiveStringRedisTemplate redis, MeterRegistry meters) {
    return new SharedDebts(redis, MAX_SITES, meters, "waymark.analytics.quota.reports");
  }

  /// Takes tokens for some work and does it, or refuses with 429 and takes none.
  <T> T spend(SiteId site, int tokens, boolean isHeavy, Supplier<T> work) {
    Account account = accountOf(site);
    int turns = isHeavy ? 1 : 0;
    if (!account.turns.tryAcquire(turns)) {
      throw Problems.tooMany("The site has too many explorations under way", Duration.ofSeconds(1));
    }
    try {
      take(account, tokens);
      return work.get();
    } finally {
      account.turns.release(turns);
    }
  }

  Balance balanceOf(SiteId site, int consumed) {
    Account account = accountOf(site);
    long now = System.nanoTime();
    return new Balance(
        new Status(consumed, account.day.tokensLeft(now)),
        new Status(consumed, account.hour.tokensLeft(now)),
        new Status(0, account.turns.availablePermits()));
  }

  private void take(Account account, int tokens) {
    long now = System.nanoTime();
    // The emptier one first, so that a refusal leaves both as they were.
    for (Allowance allowance :
        Stream.of(account.hour, account.day)
            .sorted(Comparator.comparingInt(bucket -> bucket.tokensLeft(now)))
            .toList()) {
      long earlyNanos = allowance.take(tokens, now);
      if (earlyNanos > 0) {
        throw Problems.tooMany(
            "The site's quota of tokens is used up; this report costs " + tokens,
            Duration.ofNanos(earlyNanos));
      }
      shared.reportIfDue(allowance);
    }
  }

  private Account accountOf(SiteId site) {
    return requireNonNull(accounts.get(site));
  }

  private static Allowance allowance(SiteId site, int tokens, Duration period) {
    return new Allowance(
        "reports:" + site.value() + ":" + period,
        (double) tokens / period.toSeconds(),
        tokens,
        System.nanoTime());
  }
}
