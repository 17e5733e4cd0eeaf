package dev.waymark.search.versions;

import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Asks for new versions of indexes. A site's requests are numbered, and one build answers all that
/// came before it.
@Component
public final class IndexRequests {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Duration POLL = Duration.ofMillis(50);

  private final JdbcClient jdbc;
  private volatile Runnable indexer = () -> {};

  IndexRequests(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /// Returns the request's number.
  ///
  /// @param rebuild whether to keep nothing of the last version
  public long add(SiteId site, boolean rebuild) {
    long number =
        jdbc.sql(
                """
                insert into index_request as request values (:site, 1, 0)
                on conflict (site_id) do update set latest = request.latest + 1, rebuild = case when :rebuild then request.latest + 1 else request.rebuild end
                returning latest
                """)
            .param("site", site.value())
            .param("rebuild", rebuild)
            .query(Long.class)
            .single();
    wakeIndexer();
    return number;
  }

  /// The numbers of a site's latest request, and of its latest for a rebuild.
  public record Latest(long request, long rebuild) {
    public static Latest of(JdbcClient jdbc, SiteId site) {
      return jdbc.sql("select latest, rebuild from index_request where site_id = ?")
          .param(site.value())
          .query((row, _) -> new Latest(row.getLong(1), row.getLong(2)))
          .optional()
          .orElse(new Latest(0, 0));
    }
  }

  /// Waits a while until searches show what was stored before a request, and returns whether they
  /// do.
  public boolean awaitSearchable(SiteId site, long request) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (Version.latest(jdbc, site).request() < request) {
      if (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
        return false;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    Version.outwaitSearchers();
    return true;
  }

  /// Reaches only an indexer in this instance. The others poll.
  public void wakeIndexer() {
    indexer.run();
  }

  /// Tells how to wake the indexer of this instance.
  public void onNews(Runnable waking) {
    indexer = waking;
  }
}
