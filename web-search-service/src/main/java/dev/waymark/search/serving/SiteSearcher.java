package dev.waymark.search.serving;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.index.Index;
import dev.waymark.search.versions.Checkouts;
import dev.waymark.search.versions.IndexRequests;
import dev.waymark.search.versions.Version;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.lucene.store.FSDirectory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/// Follows one site's latest [Snapshot].
///
/// It asks PostgreSQL only while searches come, and ahead of time when they come often. A search
/// waits for the answer if the last is older than [Version#MAX_STALENESS]. It goes on with what
/// there is if that takes long, because a large version is being fetched, or if a recent try
/// failed.
final class SiteSearcher {
  private static final Logger LOG = LoggerFactory.getLogger(SiteSearcher.class);
  private static final String NOT_LOADED =
      "The site's index is being loaded, or PostgreSQL or the object store is unavailable";
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final Duration FIRST_PATIENCE = Duration.ofSeconds(10);

  /// After so long without a try, an outage may be over, and much may have changed.
  private static final Duration OUTAGE_MEMORY = Duration.ofSeconds(15);

  /// What every site's searcher uses.
  record Tools(
      JdbcClient jdbc, Pins pins, IndexRequests requests, Checkouts checkouts, Executor loaders) {}

  /// @param outcome completes, never exceptionally, when it is over or has taken too long
  private record Check(long startedNanos, CompletableFuture<?> outcome) {}

  private final Tools tools;
  private final SiteId site;
  private volatile @Nullable Snapshot snapshot;
  private volatile long confirmedNanos;
  private volatile boolean failing;
  private volatile String whyNone = NOT_LOADED;
  private int repairs;
  private long damagedVersion;
  private @Nullable Check running;
  private boolean closed;

  SiteSearcher(Tools tools, SiteId site) {
    this.tools = tools;
    this.site = site;
  }

  /// Completes when [#current] is fresh, or the best that there is.
  CompletableFuture<?> freshen() {
    long now = System.nanoTime();
    long age = snapshot == null ? Long.MAX_VALUE : now - confirmedNanos;
    long limit = Version.MAX_STALENESS.toNanos();
    if (age < limit / 2) {
      return CompletableFuture.completedFuture(this);
    }
    Check check = check();
    if (age < limit || (failing && age < OUTAGE_MEMORY.toNanos())) {
      return CompletableFuture.completedFuture(this);
    }
    // One that began too long ago may have missed a change, so if it has ended there is another.
    return now - check.startedNanos < limit
        ? check.outcome
        : check.outcome.thenCompose(_ -> check().outcome.thenApply(_ -> this));
  }

  Snapshot current() {
    Snapshot current = snapshot;
    if (current == null) {
      throw new UnavailableException(whyNone);
    }
    return current;
  }

  private synchronized Check check() {
    if (running == null) {
      long started = System.nanoTime();
      running =
          new Check(
              started,
              CompletableFuture.runAsync(() -> load(started), tools.loaders)
                  .completeOnTimeout(
                      null,
                      (snapshot == null ? FIRST_PATIENCE : PATIENCE).toMillis(),
                      TimeUnit.MILLISECONDS));
    }
    return running;
  }

  private void load(long startedNanos) {
    try {
      if (snapshot != null && tools.checkouts.isDamaged(site)) {
        repairs++;
        replace(null);
      }
      Snapshot.Edition latest =
          tools
              .jdbc
              .sql(
                  "select (select version from index_version where site_id = ?), (select revision from pin_revision where site_id = ?)")
              .params(site.value(), site.value())
              .query(
                  (row, _) -> new Snapshot.Edition(site, row.getLong(1), row.getLong(2), repairs))
              .single();
      Snapshot last = snapshot;
      if (last == null || !last.edition().equals(latest)) {
        replace(load(last, latest));
      }
      confirmedNanos = startedNanos;
      failing = false;
    } catch (IOException | RuntimeException e) {
      whyNone = e instanceof UnavailableException ? requireNonNull(e.getMessage()) : NOT_LOADED;
      if (!failing) {
        LOG.warn("The latest index of site {} could not be loaded", site.value(), e);
      }
      confirmedNanos = System.nanoTime();
      failing = true;
    } finally {
      synchronized (this) {
        running = null;
      }
    }
  }

  private Snapshot load(@Nullable Snapshot last, Snapshot.Edition latest) throws IOException {
    var pins =
        last != null && last.edition().pinRevision() == latest.pinRevision()
            ? last.pins()
            : tools.pins.byKey(site);
    if (last != null && last.edition().version() == latest.version()) {
      return new Snapshot(latest, last.index(), pins);
    }
    while (true) {
      Version version = Version.latest(tools.jdbc, site);
      var edition = new Snapshot.Edition(site, version.number(), latest.pinRevision(), repairs);
      try (FSDirectory folder = tools.checkouts.open(site, version)) {
        return new Snapshot(edition, version.files().isEmpty() ? null : new Index(folder), pins);
      } catch (IOException | UnavailableException e) {
        // Its files are deleted as soon as there is a newer one.
        if (Version.latest(tools.jdbc, site).number() == version.number()) {
          if (e instanceof DamagedFileException && damagedVersion != version.number()) {
            long _ = tools.requests.add(site, /* rebuild= */ true);
            damagedVersion = version.number();
          }
          throw e;
        }
      }
    }
  }

  private synchronized void replace(@Nullable Snapshot next) throws IOException {
    Snapshot last = snapshot;
    snapshot = closed ? null : next;
    Index dropped = closed && next != null ? next.index() : last == null ? null : last.index();
    if (dropped != null && (snapshot == null || snapshot.index() != dropped)) {
      dropped.close(); // Searches that are under way have retained it.
    }
  }

  synchronized void close() {
    closed = true;
    try {
      replace(null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
