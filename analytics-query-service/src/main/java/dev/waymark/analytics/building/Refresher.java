package dev.waymark.analytics.building;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.analytics.intake.Intake;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.analytics.store.Locks;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.roles.InRole;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.stereotype.Component;

/// Brings one site up to date for a caller who is waiting, by doing what the [Workers] would.
@Component
@InRole("build")
public final class Refresher implements AutoCloseable {
  private static final int BUILDS_AT_ONCE = 3;
  private static final CompletableFuture<Void> DONE = CompletableFuture.allOf();

  private final Intake intake;
  private final Inbox inbox;
  private final Locks locks;
  private final Builder builder;

  /// A site's callers queue here, so that they take up only one of the threads.
  private final Map<SiteId, CompletableFuture<Void>> latestBuilds = new ConcurrentHashMap<>();

  private final ExecutorService takers = threads("refresh-intake-");
  private final ExecutorService makers = threads("refresh-build-");

  Refresher(Intake intake, Inbox inbox, Locks locks, Builder builder) {
    this.intake = intake;
    this.inbox = inbox;
    this.locks = locks;
    this.builder = builder;
  }

  /// Returns once all that the site has accepted so far is in reports.
  public void refresh(SiteId site) {
    take(site);
    Futures.await(build(site));
  }

  /// Returns once it is in the inbox.
  void take(SiteId site) {
    Futures.await(CompletableFuture.runAsync(() -> intake.takeAllOf(site), takers));
  }

  /// Completes once what is in the inbox now is in reports.
  public CompletableFuture<Void> build(SiteId id) {
    long lastEntry = inbox.latest(id);
    CompletableFuture<Void> build =
        requireNonNull(
            latestBuilds.compute(
                id,
                (_, before) ->
                    requireNonNullElse(before, DONE)
                        .exceptionally(_ -> null)
                        .thenRunAsync(() -> buildUpTo(id, lastEntry), makers)));
    return build.whenComplete((_, _) -> latestBuilds.remove(id, build));
  }

  private void buildUpTo(SiteId id, long lastEntry) {
    boolean worked = true;
    while (worked) {
      worked =
          locks.whenFree(Locks.Kind.SITE, id.value(), () -> builder.step(id, lastEntry, false));
    }
  }

  private static ExecutorService threads(String name) {
    return Executors.newFixedThreadPool(
        BUILDS_AT_ONCE, Thread.ofPlatform().name(name, 1).daemon().factory());
  }

  @Override
  public void close() {
    takers.shutdownNow();
    makers.shutdownNow();
  }
}
