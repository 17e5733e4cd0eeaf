package dev.waymark.search.crawling;

import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.content.Contents;
import dev.waymark.search.fetching.CrawlerSettings;
import dev.waymark.search.fetching.Fetcher;
import dev.waymark.search.repository.Repository;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Takes leases and runs a [Turn] on each. Any number of instances can, and share the work.
@Component
@InRole("crawl")
final class Crawler implements InitializingBean, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Crawler.class);
  private static final Duration IDLE_POLL = Duration.ofSeconds(3);
  private static final Duration BUSY_POLL = Duration.ofMillis(200);
  private static final Duration RENEWAL = Duration.ofMillis(500);
  private static final Duration TIDYING = Duration.ofMinutes(1);
  private static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(3);

  private final Crawls crawls;
  private final Leases leases;
  private final Harvests harvests;
  private final Visit.Tools tools;
  private final int connections;
  private final Counter fetched;
  private final Counter problems;
  private final Counter failures;
  private final Map<Long, Turn> turns = new ConcurrentHashMap<>();

  private final Worker dispatcher =
      new Worker("crawl-dispatcher", Duration.ofSeconds(1), this::dispatch);
  private final Worker renewer = new Worker("crawl-renewer", RENEWAL, this::renew);
  private final Worker tidier;

  /// Platform threads, since parsing would hold the few that carry all requests' virtual ones.
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("crawl-", 1).daemon().factory());

  Crawler(
      Crawls crawls,
      Leases leases,
      Harvests harvests,
      Contents contents,
      Repository repository,
      CrawlerSettings settings,
      Clock clock,
      MeterRegistry meters) {
    this.crawls = crawls;
    this.leases = leases;
    this.harvests = harvests;
    tools =
        new Visit.Tools(
            new Fetcher(settings, clock),
            contents,
            repository,
            Math.toIntExact(settings.maxPageSize().toBytes()),
            clock);
    connections = settings.connections();
    tidier = new Worker("crawl-tidier", TIDYING, crawls::tidy);
    fetched = meters.counter("waymark.crawler.fetched");
    problems = meters.counter("waymark.crawler.problems");
    failures = meters.counter("waymark.crawler.turn.failures");
    meters.gaugeMapSize("waymark.crawler.turns", List.of(), turns);
  }

  @Override
  public void afterPropertiesSet() {
    List.of(dispatcher, renewer, tidier).forEach(Worker::start);
  }

  /// Has it look for work now, not at its next poll.
  void wake() {
    dispatcher.wake();
  }

  private void dispatch() throws InterruptedException {
    while (dispatcher.isOpen()) {

      Crawls.Due due = crawls.due();
      due.repeats().forEach(crawls::repeat);
      boolean moved = !due.repeats().isEmpty();
      if (!due.fetching().isEmpty()) {
        leases.expire();
        moved |= startTurns(due.fetching());
        moved |= crawls.settle(due.fetching());
      }
      if (!moved) {
        dispatcher.awaitWake(due.fetching().isEmpty() ? IDLE_POLL : BUSY_POLL);
      }
    }
  }

  private boolean startTurns(List<Long> fetching) {
    boolean started = false;
    for (Leases.Opening opening : leases.openings(fetching, 4 * connections)) {
      if (turns.size() >= connections) {
        break;
      }
      Optional<Turn> turn = leases.take(opening).map(lease -> new Turn(tools, lease));
      if (turn.isPresent()) {
        turns.put(turn.get().lease().id(), turn.get());
        threads.execute(() -> run(turn.get()));
        started = true;
      }
    }
    return started;
  }

  private void run(Turn turn) {
    try {
      Harvest harvest = turn.run();
      if (harvest.rest.isPositive()) {
        turns.values().stream()
            .filter(other -> other.lease().host().equals(turn.lease().host()))
            .forEach(Turn::stop);
      }
      harvests.store(turn.lease(), harvest);
      fetched.increment(harvest.fetched);
      problems.increment(harvest.problems.size());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException e) {
      failures.increment();
      LOG.warn("A turn of crawl {} failed, and will be made again", turn.lease().crawl().id(), e);
    } finally {
      turns.remove(turn.lease().id());
      wake();
    }
  }

  private void renew() {
    var held = new HashMap<>(turns);
    if (!held.isEmpty()) {
      leases.renew(held.keySet()).forEach(held::remove);
      held.values().forEach(Turn::stop);
    }
  }

  /// Turns that end in time are stored. The leases of the others run out.
  @Override
  public void close() {
    List.of(dispatcher, renewer, tidier).forEach(Worker::close);
    turns.values().forEach(Turn::stop);
    threads.shutdown();
    try {
      boolean _ = threads.awaitTermination(SHUTDOWN_GRACE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    threads.shutdownNow();
    tools.fetcher().close();
  }
}
