package dev.waymark.analytics.building;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.roles.InRole;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;

/// The threads that build, and the order in which sites get them.
///
/// A site's work runs in the order in which it came, so a site takes up one thread at most. After
/// each step it goes behind the other sites, so that one site's history holds up nobody's today.
@Component
@InRole("build")
final class BuildQueue implements AutoCloseable {
  /// A step may be a whole day of a large site, and take minutes.
  static final int THREADS = 3;

  private static final CompletableFuture<Void> DONE = CompletableFuture.allOf();

  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          THREADS, Thread.ofPlatform().name("event-build-", 1).daemon().factory());
  private final Map<SiteId, CompletableFuture<Void>> lastInLine = new ConcurrentHashMap<>();

  /// Whether the site has work that is running or waiting.
  boolean has(SiteId site) {
    return lastInLine.containsKey(site);
  }

  /// Takes a step again and again, until it gives false or fails.
  CompletableFuture<Void> add(SiteId site, BooleanSupplier step) {
    CompletableFuture<Void> work =
        requireNonNull(
            lastInLine.compute(
                site,
                (_, before) ->
                    requireNonNullElse(before, DONE)
                        .exceptionally(_ -> null)
                        .thenCompose(_ -> repeat(step))));
    return work.whenComplete((_, _) -> lastInLine.remove(site, work));
  }

  private CompletableFuture<Void> repeat(BooleanSupplier step) {
    return CompletableFuture.supplyAsync(step::getAsBoolean, threads)
        .thenCompose(hasMore -> hasMore ? repeat(step) : DONE);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
