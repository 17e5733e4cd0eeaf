package dev.waymark.analytics.building;

import dev.waymark.analytics.cubes.Learning;
import dev.waymark.analytics.intake.Intake;
import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.analytics.store.Locks;
import dev.waymark.common.database.Outages;
import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.FailureLog;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Keeps every site's reports up to date, in the background. Any number of instances can run it.
@Component
@InRole("build")
final class Workers implements InitializingBean, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

  private final FailureLog outages =
      new FailureLog(
          System.getLogger(Workers.class.getName()), "A build failed, and will be tried again");
  private final Set<SiteId> queued = ConcurrentHashMap.newKeySet();
  private final Directory directory;
  private final Intake intake;
  private final Inbox inbox;
  private final EventFiles files;
  private final Learning learning;
  private final Locks locks;
  private final Builder builder;
  private final SitePurger purger;
  private final BuildQueue queue;
  private final Freshness freshness;
  private final Counter failures;
  private final Worker taker;
  private final Worker maker;
  private final Worker housekeeper;

  Workers(
      Directory directory,
      Intake intake,
      Inbox inbox,
      EventFiles files,
      Learning learning,
      Locks locks,
      Builder builder,
      SitePurger purger,
      BuildQueue queue,
      BuildSettings settings,
      MeterRegistry meters) {
    this.directory = directory;
    this.intake = intake;
    this.inbox = inbox;
    this.files = files;
    this.learning = learning;
    this.locks = locks;
    this.builder = builder;
    this.purger = purger;
    this.queue = queue;
    freshness = new Freshness(meters);
    failures = meters.counter("waymark.analytics.build.failures");
    taker = new Worker("event-intake", settings.interval(), this::take);
    maker = new Worker("event-builder", settings.interval(), this::buildNews);
    housekeeper = new Worker("event-housekeeper", settings.housekeepingInterval(), this::keepHouse);
  }

  @Override
  public void afterPropertiesSet() {
    List.of(taker, maker, housekeeper).forEach(Worker::start);
  }

  private void take() {
    boolean isBehind = true;
    while (isBehind && taker.isOpen()) {
      isBehind = intake.takeSome();
    }
  }

  private void buildNews() {
    List<Inbox.Backlog> backlogs = inbox.backlogs();
    freshness.show(backlogs);
    for (Inbox.Backlog backlog : backlogs) {
      SiteId site = backlog.site();
      if (queued.add(site)) {
        var _ =
            queue
                .add(site, () -> buildSome(site, backlog.lastEntry()))
                .whenComplete((_, failure) -> {
                  queued.remove(site);
                  if (failure != null) {
                    report(site, failure);
                  }
                });
      }
    }
  }

  /// Says whether some of those entries are left to build.
  private boolean buildSome(SiteId site, long lastEntry) {
    try {
      return step(site, lastEntry, false)
          && maker.isOpen()
          && Outages.reporting(() -> inbox.hasAny(site, lastEntry));
    } catch (UnavailableException e) {
      outages.report(e);
      return false;
    }
  }

  private void keepHouse() {
    learning.forgetUnused();
    var sites = new ArrayList<>(files.sites());
    // An import or a build may have stored something after its site was purged.
    sites.stream().filter(directory::isDeleted).forEach(purger::repeat);
    do {
      files.sweep();
      sites.removeIf(site -> !step(site, inbox.latest(site), true));
    } while (housekeeper.isOpen() && !sites.isEmpty());
  }

  /// One site's failure stops no other.
  private boolean step(SiteId id, long lastEntry, boolean tidy) {
    try {
      return Outages.reporting(
          () -> locks.ifFree(Locks.Kind.SITE, id.value(), () -> builder.step(id, lastEntry, tidy)));
    } catch (DamagedFileException e) {
      outages.report(e);
      failures.increment();
    } catch (UnavailableException outage) {
      throw outage;
    } catch (RuntimeException e) {
      report(id, e);
    }
    return false;
  }

  private void report(SiteId site, Throwable failure) {
    LOG.error("The events of site {} could not be built", site.value(), failure);
    failures.increment();
  }

  @Override
  public void close() {
    List.of(taker, maker, housekeeper).forEach(Worker::close);
  }
}
