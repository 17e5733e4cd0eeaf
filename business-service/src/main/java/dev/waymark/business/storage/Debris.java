package dev.waymark.business.storage;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.ObjectKey;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.threads.Worker;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// The object store takes no part in a transaction. So a folder that is to go is noted in the
/// transaction that gives it up, and is swept away afterwards, however many attempts that takes.
@Component
public final class Debris implements InitializingBean, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Debris.class);

  /// Far longer than any upload takes.
  private static final Duration UPLOAD_GRACE = Duration.ofHours(1);

  private final JdbcClient jdbc;
  private final ObjectStore store;
  private final Worker sweeper = new Worker("debris-sweeper", Duration.ofMinutes(1), this::sweep);

  Debris(JdbcClient jdbc, ObjectStore store) {
    this.jdbc = jdbc;
    this.store = store;
  }

  @Override
  public void afterPropertiesSet() {
    sweeper.start();
  }

  public void add(ObjectKey folder) {
    add(folder, Duration.ZERO);
  }

  /// For a folder that is about to be filled, and goes unless it is then [kept][#keep].
  public void addUnlessKept(ObjectKey folder) {
    add(folder, UPLOAD_GRACE);
  }

  /// Fails if its sweeping has begun.
  public void keep(ObjectKey folder) {
    if (jdbc.sql("delete from debris where folder = ? and due > now()")
            .param(folder.path())
            .update()
        == 0) {
      throw new UnavailableException("The image was discarded before it could be used");
    }
  }

  /// So that as a rule an image is gone by the time that its deletion is answered.
  public void trySweeping() {
    try {
      sweep();
    } catch (UnavailableException | DataAccessException e) {
      LOG.debug("Leaving images for the next sweep", e);
    }
  }

  private void add(ObjectKey folder, Duration delay) {
    jdbc.sql(
            "insert into debris values (?, now() + ?::interval) on conflict (folder) do update set due = excluded.due")
        .params(folder.path(), delay.toString())
        .update();
  }

  /// Folders are first made due at any time, so that none can be kept once its deletion has begun.
  private void sweep() {
    for (ObjectKey folder :
        jdbc.sql(
                """
                update debris set due = '-infinity'
                where folder in (select folder from debris where due <= now() order by due desc limit 1000 for update skip locked)
                returning folder
                """)
            .query((row, _) -> new ObjectKey(row.getString(1)))
            .list()) {
      store.deleteFolder(folder);
      jdbc.sql("delete from debris where folder = ?").param(folder.path()).update();
    }
  }

  @Override
  public void close() {
    sweeper.close();
  }
}
