package dev.waymark.search.crawling;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.fetching.FetchException;
import dev.waymark.search.fetching.Reply;
import dev.waymark.search.fetching.Robots;
import dev.waymark.search.repository.StoredPage;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Works through a [Lease], one request at a time, for a couple of seconds.
final class Turn {
  static final Duration LENGTH = Duration.ofSeconds(2);

  private static final Logger LOG = LoggerFactory.getLogger(Turn.class);
  private static final int MAX_FILE_BYTES = 8 << 20;
  private static final int MAX_ATTEMPTS = 3;
  private static final int MAX_FAILURES = 10;
  private static final Duration LONGEST_BACKOFF = Duration.ofMinutes(1);

  private final Visit.Tools tools;
  private final Lease lease;
  private final Scope scope;
  private final Harvest harvest;
  private final CountDownLatch stopped = new CountDownLatch(1);

  Turn(Visit.Tools tools, Lease lease) {
    this.tools = tools;
    this.lease = lease;
    scope = new Scope(lease.crawl().plan());
    harvest = new Harvest(lease);
  }

  Lease lease() {
    return lease;
  }

  /// Has it make no further request.
  void stop() {
    stopped.countDown();
  }

  Harvest run() throws InterruptedException {
    if (lease.robots() != null) {
      visitLeads(lease.robots());
    } else if (waitOut(lease.pause())) {
      readRobots();
    }
    return harvest;
  }

  private boolean waitOut(Duration pause) throws InterruptedException {
    return !stopped.await(pause.toNanos(), TimeUnit.NANOSECONDS);
  }

  private void readRobots() {
    try {
      byte[] file = Robots.fetch(lease.origin(), tools.fetcher());
      var robots = new Robots(lease.origin(), file);
      harvest.robots = file;
      harvest.failures = 0;
      harvest.delay =
          Duration.ofMillis(Math.max(lease.crawl().plan().delayMs(), robots.delay().toMillis()));
      robots.sitemaps().stream()
          .filter(scope::hasHostOf)
          .forEach(url -> harvest.leads.add(Lead.sitemap(url, 1)));
      harvest.leads.add(Lead.sitemap(requireNonNull(lease.origin().resolve("/sitemap.xml")), 0));
    } catch (FetchException e) {
      backOff(e);
      if (!e.isPassing() || harvest.failures >= MAX_ATTEMPTS) {
        harvest.givenUp =
            e.reason() + ", so robots.txt could not be read, and nothing was crawled there";
        harvest.problems.add(Problem.error(Robots.urlOf(lease.origin()), harvest.givenUp));
      }
    }
  }

  private void visitLeads(Robots robots) throws InterruptedException {
    SiteId site = lease.crawl().site();
    Map<Long, StoredPage> known =
        tools.repository().pagesOf(site).find(lease.leads().stream().mapToLong(Lead::id).toArray());
    long deadline = System.nanoTime() + LENGTH.toNanos();
    Duration pause = lease.pause();
    for (Lead lead : lease.leads()) {
      var visit = new Visit(tools, site, scope, lead, harvest);
      if (!robots.allows(lead.url())) {
        if (!lead.isSitemap()) {
          visit.leaveOut("robots.txt forbids it");
        }
        harvest.finished.add(lead);
        continue;
      }
      if (!waitOut(pause)
          || !visit(visit, known.get(lead.id()))
          || System.nanoTime() - deadline > 0
          || harvest.pages.bytes() > MAX_FILE_BYTES) {
        return;
      }
      pause = lease.delay();
    }
  }

  /// Returns whether the server is fit for more.
  private boolean visit(Visit visit, @Nullable StoredPage known) throws InterruptedException {
    Lead lead = visit.lead();
    try {
      if (lead.isSitemap()) {
        visit.sitemap();
      } else if (visit.page(known) && known != null && !known.imported() && !settleRefusal(lead)) {
        harvest.problems.removeLast(); // It is reported when it is asked for again.
        harvest.retried.add(lead);
        return true;
      }
      harvest.failures = 0;
    } catch (FetchException e) {
      fail(lead, e);
      return !e.isPassing();
    } catch (UnavailableException e) {
      throw e;
    } catch (RuntimeException e) {
      // Were the turn to fail instead, this page would stop its crawl for good.
      LOG.error("A page of crawl {} could not be read", lease.crawl().id(), e);
      harvest.problems.add(
          Problem.error(lead.url(), "Waymark failed to read it; its log has the cause"));
    }
    harvest.finished.add(lead);
    return true;
  }

  /// A page that was public is refused. It is asked for again after the crawl's other pages, which
  /// is what false means. If it is still refused, it has become private if the server gives one
  /// that it gave before, and otherwise it is the crawler that has been shut out.
  private boolean settleRefusal(Lead lead) throws FetchException, InterruptedException {
    HttpUrl served = harvest.served;
    if (served == null || lead.attempts() == 0) {
      return lead.attempts() > 0;
    }
    if (!waitOut(lease.delay())) {
      return false;
    }
    try (Reply again = tools.fetcher().get(served, Headers.of(), _ -> 0)) {
      if (again.isOk()) {
        harvest.absent.add(lead);
      }
    }
    return true;
  }

  private void fail(Lead lead, FetchException failure) {
    boolean isGuess = lead.isSitemap() && lead.depth() == 0;
    if (failure.isPassing() && lead.attempts() + 1 < MAX_ATTEMPTS && !isGuess) {
      harvest.retried.add(lead);
    } else {
      harvest.finished.add(lead);
      if (!isGuess) {
        harvest.problems.add(Problem.error(lead.url(), failure.reason()));
      }
    }
    if (failure.isPassing()) {
      backOff(failure);
    }
    if (harvest.failures >= MAX_FAILURES) {
      harvest.givenUp =
          failure.reason()
              + ". After "
              + MAX_FAILURES
              + " such failures in a row, the rest of the host was given up";
      harvest.problems.add(Problem.error(lease.origin(), harvest.givenUp));
    }
  }

  private void backOff(FetchException failure) {
    long seconds =
        Math.min(1L << Math.min(harvest.failures++, MAX_FAILURES), LONGEST_BACKOFF.toSeconds());
    harvest.rest =
        failure.isPassing()
            ? Duration.ofSeconds(Math.max(seconds, failure.retryAfter().toSeconds()))
            : Duration.ZERO;
  }
}
