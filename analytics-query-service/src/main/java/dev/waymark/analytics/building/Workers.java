package dev.waymark.analytics.building;

import dev.waymark.analytics.cubes.Learning;
import dev.waymark.analytics.intake.Intake;
import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.analytics.store.Locks;
import dev.waymark.common.database.Outages;
import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Keeps every site's reports up to date, in the background. Any number of instances can run it.
@Component
@InRole("build")
final class Workers implements InitializingBean, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

  private final Directory directory;
  private final Intake intake;
  private final Inbox inbox;
  private final EventFiles files;
  private final Learning learning;
  private final Locks locks;
  private final Builder builder;
  private final Purging purging;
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
      Purging purging,
      BuildSettings settings,
      MeterRegistry meters) {
    this.directory = directory;
    this.intake = intake;
    this.inbox = inbox;
    this.files = files;
    this.learning = learning;
    this.locks = locks;
    this.builder = builder;
    this.purging = purging;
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

  /// A step for each site in turn, so that one site's history holds up nobody's today.
  private void buildNews() {
    Map<SiteId, Long> lastEntries = new LinkedHashMap<>();
    do {
      inbox.sites().forEach(site -> lastEntries.computeIfAbsent(site, inbox::latest));
      lastEntries.entrySet().removeIf(site -> !step(site.getKey(), site.getValue(), false));
    } while (maker.isOpen()
        && lastEntries.entrySet().stream()
            .anyMatch(site -> !inbox.waiting(site.getKey(), site.getValue()).isEmpty()));
  }

  private void keepHouse() {
    learning.forgetUnused();
    var sites = new ArrayList<>(files.sites());
    // An import or a build may have stored something after its site was purged.
    sites.stream().filter(directory::isDeleted).forEach(purging::purge);
    do {
      files.sweep();
      sites.removeIf(site -> !step(site, 0, true));
    } while (housekeeper.isOpen() && !sites.isEmpty());
  }

  /// One site's failure stops no other.
  private boolean step(SiteId id, long lastEntry, boolean tidy) {
    try {
      return Outages.reporting(
          () -> locks.ifFree(Locks.Kind.SITE, id.value(), () -> builder.step(id, lastEntry, tidy)));
    } catch (RuntimeException e) {
      if (e instanceof UnavailableException && !(e instanceof DamagedFileException)) {
        throw e;
      }
      failures.increment();
      LOG.error("The events of site {} could not be built", id.value(), e);
      return false;
    }
  }

  @Override
  public void close() {
    List.of(taker, maker, housekeeper).forEach(Worker::close);
  }
}
