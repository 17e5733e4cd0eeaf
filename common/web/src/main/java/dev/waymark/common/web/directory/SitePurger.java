package dev.waymark.common.web.directory;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.springframework.beans.factory.InitializingBean;

/// Erases what a service holds of each deleted site. A service that stores anything by site has one
/// of these as a bean.
///
/// Nothing records that a purge was done. Every instance purges every deleted site once after it
/// starts, which also catches a site deleted while the service was down, and what a slow request
/// wrote after the first purge.
public final class SitePurger implements InitializingBean, AutoCloseable {
  private final Directory directory;
  private final Consumer<SiteId> purge;
  private final Set<SiteId> purged = ConcurrentHashMap.newKeySet();
  private final Worker worker = new Worker("site-purger", Duration.ofSeconds(1), this::purgeNew);

  /// @param purge may block, must be harmless to repeat, and is tried again if it throws
  public SitePurger(Directory directory, Consumer<SiteId> purge) {
    this.directory = directory;
    this.purge = purge;
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  /// Has a deleted site purged once more, for what was written while the last purge ran, or after.
  public void repeat(SiteId site) {
    purged.remove(site);
  }

  private void purgeNew() {
    for (SiteId site : directory.deletedSites()) {
      if (worker.isOpen() && purged.add(site)) {
        try {
          purge.accept(site);
        } catch (Throwable failure) {
          repeat(site);
          throw failure;
        }
      }
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
