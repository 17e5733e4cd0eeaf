package dev.waymark.account.sites;

import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// What is left of deleted sites. Times are PostgreSQL's, the one clock that all instances share.
///
/// A name is kept only as a 32-bit hash: a collision costs no more than a needless wait.
@Component
final class Tombstones {
  private final JdbcClient jdbc;
  private final Duration nameReuseDelay;

  Tombstones(JdbcClient jdbc, SiteSettings settings) {
    this.jdbc = jdbc;
    nameReuseDelay = settings.nameReuseDelay();
  }

  void add(SiteView site) {
    jdbc.sql("insert into deleted_site (id, name_hash) values (?, ?)")
        .params(site.id(), site.name().hashCode())
        .update();
  }

  /// Zero or negative if the name may be used now.
  Duration timeUntilFree(String name) {
    return jdbc.sql(
            """
            select (extract(epoch from clock_timestamp() - deleted_at) * 1000)::bigint
            from deleted_site where name_hash = ? and deleted_at <= clock_timestamp()
            order by deleted_at desc limit 1
            """)
        .param(name.hashCode())
        .query(Long.class)
        .optional()
        .map(nameReuseDelay::minusMillis)
        .orElse(Duration.ZERO);
  }
}
