package dev.waymark.analytics.building;

import dev.waymark.analytics.intake.Intake;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.analytics.store.Locks;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.roles.InRole;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.stereotype.Component;

/// Brings one site up to date for a caller who is waiting, by doing what the [Workers] would.
@Component
@InRole("build")
public final class Refresher implements AutoCloseable {
  private static final int TAKERS = 3;

  private final Intake intake;
  private final Inbox inbox;
  private final Locks locks;
  private final Builder builder;

  private final BuildQueue queue;
  private final ExecutorService takers =
      Executors.newFixedThreadPool(
          TAKERS, Thread.ofPlatform().name("refresh-intake-", 1).daemon().factory());

  Refresher(Intake intake, Inbox inbox, Locks locks, Builder builder, BuildQueue queue) {
    this.intake = intake;
    this.inbox = inbox;
    this.locks = locks;
    this.builder = builder;
    this.queue = queue;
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
    return queue.add(
        id,
        () ->
            locks.whenFree(Locks.Kind.SITE, id.value(), () -> builder.step(id, lastEntry, false)));
  }

  @Override
  public void close() {
    takers.shutdownNow();
  }
}
