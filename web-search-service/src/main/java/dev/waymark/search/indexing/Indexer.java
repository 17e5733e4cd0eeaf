package dev.waymark.search.indexing;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.versions.IndexRequests;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Finds the sites whose index is behind, and has a few built at a time. Any number of instances
/// can.
@Component
@InRole("index")
final class Indexer implements InitializingBean, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Indexer.class);
  private static final Duration POLL = Duration.ofSeconds(1);
  private static final Duration IDLE_POLL = Duration.ofSeconds(3);
  private static final Duration RETRY = Duration.ofSeconds(5);

  /// So that one site's long build holds up no other's.
  private static final int MAX_BUILDS = 3;

  /// What a long crawl has fetched so far is indexed this often, but for at most a tenth of the
  /// time.
  private static final Duration INTERIM = Duration.ofSeconds(30);

  private static final int INTERIM_SHARE = 10;

  private final JdbcClient jdbc;
  private final Publisher publisher;
  private final Timer builds;
  private final Counter failures;
  private final Set<SiteId> building = ConcurrentHashMap.newKeySet();
  private final Map<SiteId, Long> interimNanos = new ConcurrentHashMap<>();
  private final Map<SiteId, Long> retryNanos = new ConcurrentHashMap<>();
  private final Worker dispatcher = new Worker("index-dispatcher", POLL, this::dispatch);
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          MAX_BUILDS, Thread.ofPlatform().name("index-", 1).daemon().factory());

  Indexer(JdbcClient jdbc, IndexRequests requests, Publisher publisher, MeterRegistry meters) {
    this.jdbc = jdbc;
    this.publisher = publisher;
    requests.onNews(dispatcher::wake);
    builds = meters.timer("waymark.search.builds");
    failures = meters.counter("waymark.search.build.failures");
    meters.gaugeCollectionSize("waymark.search.building", List.of(), building);
  }

  @Override
  public void afterPropertiesSet() {
    dispatcher.start();
  }

  private void dispatch() throws InterruptedException {
    while (dispatcher.isOpen()) {
      // A site whose build ends during the query would seem to be behind still.
      Set<SiteId> busy = Set.copyOf(building);
      var urgent = new HashMap<SiteId, Boolean>();
      jdbc.sql(
              """
              select site_id, true from index_request left join index_version using (site_id) where latest > coalesce(request, 0)
              union all
              select site_id, not fetching from crawl where state = 'running'
              """)
          .query(row -> {
            urgent.merge(new SiteId(row.getInt(1)), row.getBoolean(2), Boolean::logicalOr);
          });
      long now = System.nanoTime();
      interimNanos.keySet().retainAll(urgent.keySet());
      retryNanos.values().removeIf(time -> now - time >= 0);
      urgent.forEach((site, isUrgent) -> {
        boolean isDue =
            isUrgent || now - interimNanos.computeIfAbsent(site, _ -> now + INTERIM.toNanos()) >= 0;
        if (isDue && !busy.contains(site) && !retryNanos.containsKey(site) && building.add(site)) {
          threads.execute(() -> build(site));
        }
      });
      dispatcher.awaitWake(urgent.isEmpty() ? IDLE_POLL : POLL);
    }
  }

  private void build(SiteId site) {
    long start = System.nanoTime();
    boolean built = false;
    try {
      built = publisher.publish(site);
    } catch (IOException | SQLException | RuntimeException e) {
      failures.increment();
      LOG.warn("The index of site {} could not be built, and will be tried again", site.value(), e);
      retryNanos.put(site, System.nanoTime() + RETRY.toNanos());
    } finally {
      long took = System.nanoTime() - start;
      interimNanos.put(site, start + Math.max(INTERIM.toNanos(), INTERIM_SHARE * took));
      building.remove(site);
      if (built) {
        builds.record(took, TimeUnit.NANOSECONDS);
        dispatcher.wake();
      }
    }
  }

  @Override
  public void close() {
    dispatcher.close();
    threads.shutdownNow();
  }
}
