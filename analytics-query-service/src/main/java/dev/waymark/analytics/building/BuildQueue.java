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
/// A site's steps run one at a time, so a site takes up one thread at most. After each step a piece
/// of work goes behind all else that waits, so that a site's history holds up nobody's today, not
/// even its own.
@Component
@InRole("build")
final class BuildQueue implements AutoCloseable {
  /// A step may be a whole day of a large site, and take minutes.
  static final int THREADS = 5;

  private static final CompletableFuture<Void> DONE = CompletableFuture.allOf();
  private static final CompletableFuture<Boolean> NOTHING_BEFORE =
      CompletableFuture.completedFuture(false);

  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          THREADS, Thread.ofPlatform().name("event-build-", 1).daemon().factory());
  private final Map<SiteId, CompletableFuture<Boolean>> lastInLine = new ConcurrentHashMap<>();

  /// Takes a step again and again, until it gives false or fails.
  CompletableFuture<Void> add(SiteId site, BooleanSupplier step) {
    return once(site, step).thenCompose(hasMore -> hasMore ? add(site, step) : DONE);
  }

  private CompletableFuture<Boolean> once(SiteId site, BooleanSupplier step) {
    CompletableFuture<Boolean> taken =
        requireNonNull(
            lastInLine.compute(
                site,
                (_, before) ->
                    requireNonNullElse(before, NOTHING_BEFORE)
                        .handleAsync((_, _) -> step.getAsBoolean(), threads)));
    return taken.whenComplete((_, _) -> lastInLine.remove(site, taken));
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
