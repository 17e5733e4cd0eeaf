package dev.waymark.search.serving;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.waymark.common.failure.Overload;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.CheckedFiles;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.index.Index;
import dev.waymark.search.versions.Checkouts;
import dev.waymark.search.versions.IndexRequests;
import java.io.IOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Runs work on sites' latest snapshots, on as many threads as there are cores.
@Component
@InRole("search")
final class Searchers implements AutoCloseable {
  private static final int MAX_OPEN_SITES = 1000;

  /// The gateway keeps the queue far shorter, and fairly.
  private static final int MAX_WAITING = 16_384;

  /// Work during which a snapshot stays open.
  @FunctionalInterface
  interface Work<T> {
    T run(Snapshot snapshot) throws IOException;
  }

  private final Checkouts checkouts;
  private final ExecutorService loaders =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().name("index-loader-", 1).daemon().factory());
  private final LoadingCache<SiteId, SiteSearcher> sites;
  private final ExecutorService threads;

  Searchers(
      JdbcClient jdbc,
      Pins pins,
      IndexRequests requests,
      ObjectStore store,
      PlatformSettings platform) {
    checkouts = new Checkouts(new CheckedFiles(store), platform.dataDir().resolve("searcher"));
    var tools = new SiteSearcher.Tools(jdbc, pins, requests, checkouts, loaders);
    sites =
        Caffeine.newBuilder()
            .maximumSize(MAX_OPEN_SITES)
            .<SiteId, SiteSearcher>removalListener(
                (_, searcher, _) -> requireNonNull(searcher).close())
            .build(site -> new SiteSearcher(tools, site));
    // At least two, so that one slow search holds up no other.
    int cores = Math.max(2, Runtime.getRuntime().availableProcessors());
    threads =
        new ThreadPoolExecutor(
            cores,
            cores,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING),
            Thread.ofPlatform().name("search-", 1).daemon().factory(),
            (_, _) -> {
              throw Overload.SEARCHES.refuse("Too many searches are waiting; try again later");
            });
  }

  @Bean
  SitePurger searcherPurger(Directory directory) {
    return new SitePurger(
        directory,
        site -> {
          sites.invalidate(site);
          checkouts.forget(site);
        });
  }

  CompletableFuture<SiteSearcher> fresh(SiteId site) {
    SiteSearcher searcher = sites.get(site);
    return searcher.freshen().thenApply(_ -> searcher);
  }

  <T> CompletableFuture<T> run(SiteSearcher searcher, Work<T> work) {
    return CompletableFuture.supplyAsync(
        () -> {
          Snapshot snapshot;
          do {
            snapshot = searcher.current();
          } while (snapshot.index() != null && !snapshot.index().retain());
          try (Index _ = snapshot.index()) {
            return work.run(snapshot);
          } catch (IOException | InternalError e) { // The latter is from a mapped file.
            throw new UnavailableException("The site's index could not be read", e);
          }
        },
        threads);
  }

  /// Blocks.
  <T> T run(SiteId site, Work<T> work) {
    return Futures.await(fresh(site).thenCompose(searcher -> run(searcher, work)));
  }

  @Override
  public void close() {
    threads.shutdown();
    loaders.shutdown();
    sites.invalidateAll();
  }
}
