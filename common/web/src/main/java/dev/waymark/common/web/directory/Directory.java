package dev.waymark.common.web.directory;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.calls.ServiceAddresses;
import dev.waymark.common.web.calls.ServiceCalls;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.web.ErrorResponseException;

/// Answers who a caller is and which sites exist, from memory.
///
/// It asks account-service for changes every second, and keeps what it has through an outage. A
/// refusal is never given on old news: it first waits for a poll that starts after the question.
/// All who wait share that poll, and polls are spaced, so a flood of wrong keys costs
/// account-service at most fifty small calls a second.
public final class Directory implements InitializingBean, AutoCloseable {
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);
  private static final Duration MIN_SPACING = Duration.ofMillis(20);

  /// Less than a batched call may take, so that one wrong name cannot fail the calls around it.
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  /// Once a poll has failed, refusals no longer sit out the next one's time-out.
  private static final Duration PATIENCE_IN_OUTAGE = Duration.ofMillis(250);

  private final AccountService accountService;
  private final SavedSites saved;
  private final Worker poller = new Worker("directory", MIN_SPACING, this::poll);

  private final AtomicReference<CompletableFuture<Entries>> nextPoll =
      new AtomicReference<>(new CompletableFuture<>());
  private volatile @Nullable Entries entries;
  private volatile boolean failing;
  private volatile long polledNanos = System.nanoTime();
  private String cursor = "";

  Directory(
      ServiceCalls calls, ServiceAddresses addresses, SavedSites saved, MeterRegistry meters) {
    this.saved = saved;
    accountService = new AccountService(addresses.instancesOf(Changes.SERVICE), calls);
    Gauge.builder("waymark.directory.age", () -> (System.nanoTime() - polledNanos) / 1e9)
        .description("Time since account-service last answered")
        .baseUnit("seconds")
        .register(meters);
  }

  @Override
  public void afterPropertiesSet() {
    poller.wake();
    poller.start();
    CompletableFuture.delayedExecutor(AccountService.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
        .execute(this::fallBackOnSavedSites);
  }

  /// Only if account-service has not been heard from, since the saved sites may be out of date.
  private synchronized void fallBackOnSavedSites() {
    if (entries == null) {
      failing = true;
      entries = saved.load().orElse(null);
    }
  }

  public boolean isLoaded() {
    return entries != null;
  }

  /// @throws UnavailableException if there are no entries, even after the next poll
  void awaitLoaded() {
    Futures.await(decide(Function.identity()));
  }

  /// The site as last heard of, without waiting. Null says nothing about whether it exists.
  public @Nullable Site known(SiteId id) {
    Entries known = entries;
    return known == null ? null : known.known(id);
  }

  /// The same for the site whose short domain a `Host` header names.
  public @Nullable Site knownAt(@Nullable String host) {
    Entries known = entries;
    return known == null || host == null ? null : known.knownAt(host);
  }

  /// The same for a site's name, property id or measurement id.
  public @Nullable Site knownAs(String nameOrAnalyticsId) {
    Entries known = entries;
    return known == null ? null : known.knownAs(nameOrAnalyticsId);
  }

  /// Whether the site has been heard to be deleted.
  public boolean isDeleted(SiteId id) {
    return deletedSites().contains(id);
  }

  /// Makes a decision, and makes it again on fresh entries if it refuses.
  ///
  /// @param decision refuses by throwing an [ErrorResponseException]
  /// @return fails with the second refusal, or with [UnavailableException] if there can be none
  public <T> CompletableFuture<T> decide(Function<Entries, T> decision) {
    Entries known = entries;
    if (known == null) {
      return fresh().thenApply(decision);
    }
    try {
      return CompletableFuture.completedFuture(decision.apply(known));
    } catch (ErrorResponseException _) {
      return fresh().thenApply(decision);
    }
  }

  /// A site as it is now, for a decision that its settings of a second ago would get wrong.
  public CompletableFuture<Site> refreshed(Site site) {
    return fresh().thenApply(current -> current.siteUnlessDeleted(site.id()).orElse(site));
  }

  /// Blocks until every change made so far is known, or account-service has failed to say.
  public void catchUp() {
    fresh().exceptionally(_ -> entries).join();
  }

  Set<SiteId> deletedSites() {
    Entries known = entries;
    return known == null ? Set.of() : known.deletedSites();
  }

  private CompletableFuture<Entries> fresh() {
    CompletableFuture<Entries> poll = requireNonNull(nextPoll.get()).copy();
    poller.wake();
    return poll.orTimeout(
            (failing ? PATIENCE_IN_OUTAGE : PATIENCE).toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(cause -> {
          throw new UnavailableException(
              "account-service is unavailable, so the key or site cannot be checked", cause);
        });
  }

  private void poll() throws InterruptedException {
    // On the second, so that the polls of one machine arrive together and share a query.
    long interval = POLL_INTERVAL.toNanos();
    poller.awaitWake(Duration.ofNanos(interval - Math.floorMod(System.nanoTime(), interval)));
    CompletableFuture<Entries> waiting =
        requireNonNull(nextPoll.getAndSet(new CompletableFuture<>()));
    try {
      Entries updated = update();
      failing = false;
      polledNanos = System.nanoTime();
      waiting.complete(updated);
    } catch (RuntimeException e) {
      failing = true;
      fallBackOnSavedSites();
      waiting.completeExceptionally(e);
      throw e;
    }
  }

  private Entries update() {
    Optional<Changes> news = accountService.changesAfter(cursor);
    news.ifPresent(this::apply);
    Entries current = requireNonNull(entries);
    if (news.filter(Changes::touchSites).isPresent() || saved.isMissing()) {
      saved.save(current.sites());
    }
    return current;
  }

  private synchronized void apply(Changes changes) {
    Entries known = entries;
    Entries updated = known == null || changes.complete() ? new Entries() : known;
    updated.apply(changes);
    entries = updated;
    cursor = changes.cursor();
  }

  @Override
  public void close() {
    poller.close();
  }
}
