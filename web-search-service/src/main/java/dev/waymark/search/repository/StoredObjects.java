package dev.waymark.search.repository;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.ObjectKey;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// This service's objects, each known by a number.
@Component
public final class StoredObjects {
  /// An object that is older may hold nothing that has been deleted or replaced.
  public static final Duration MAX_DEAD_AGE = Duration.ofDays(7);

  /// That age, as a condition on the table `object`.
  public static final String IS_OLD =
      "created_at < now() - make_interval(secs => %d)".formatted(MAX_DEAD_AGE.toSeconds());

  private static final ObjectKey ROOT = new ObjectKey("search-v1");

  /// What an object holds.
  public enum Kind {
    PAGES,
    INDEX
  }

  private final JdbcClient jdbc;
  private final ObjectStore store;

  StoredObjects(JdbcClient jdbc, ObjectStore store) {
    this.jdbc = jdbc;
    this.store = store;
  }

  public static ObjectKey keyOf(SiteId site, Kind kind, long id) {
    return ROOT.resolve(site.value())
        .resolve(kind == Kind.PAGES ? "pages/" + id + ".warc.gz" : "index/" + id);
  }

  /// Gives the number under which to put a new object. Not within a transaction, which might forget
  /// it.
  public long enter(SiteId site, Kind kind, long bytes) {
    return jdbc.sql("insert into object (site_id, kind, bytes) values (?, ?, ?) returning id")
        .params(site.value(), kind.name(), bytes)
        .query(Long.class)
        .single();
  }

  /// Keeps an object from being [sealed][#seal] until the transaction ends. Fails if it has been.
  void hold(long id) {
    if (jdbc.sql("select id from object where id = ? and not sealed for share")
        .param(id)
        .query(Long.class)
        .optional()
        .isEmpty()) {
      throw new UnavailableException("The pages' file was discarded before it could be used");
    }
  }

  /// From its return on, no further page can be entered as lying in these objects.
  void seal(List<Long> ids) {
    jdbc.sql("update object set sealed = true where id = any(?)")
        .param(ids.toArray(Long[]::new))
        .update();
  }

  public void delete(SiteId site, Kind kind, long id) {
    store.delete(keyOf(site, kind, id));
    jdbc.sql("delete from object where id = ?").param(id).update();
  }

  public void purge(SiteId site) {
    store.deleteFolder(ROOT.resolve(site.value()));
    jdbc.sql("delete from object where site_id = ?").param(site.value()).update();
  }
}
