package dev.waymark.common.importing;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;

/// Remembers the files whose rows add up, so that each counts once.
///
/// Whoever writes a file holds an advisory lock on its entry. PostgreSQL lets go of that when the
/// holder dies, so a file can be resumed at once. Progress is recorded over the connection that
/// holds the lock, so a writer that has lost the lock stops after its current batch.
final class Ledger {
  private static final Duration LOCK_RETRY = Duration.ofMillis(100);

  private final Database database;

  Ledger(Database database) {
    this.database = database;
  }

  /// @param interpretation see [Validation#interpretation()]
  record Key(SiteId site, String kind, String hash, String interpretation) {
    private List<Object> values() {
      return List.of(site.value(), kind, hash, interpretation);
    }
  }

  /// @param today the day on which the file was first sent
  /// @param writtenLine every row up to this line is durable
  /// @param result the answer, once all rows are
  record Entry(UUID id, LocalDate today, long writtenLine, @Nullable ImportResult result) {}

  Optional<Entry> find(Key key) {
    return database.call(jdbc -> select(jdbc, key));
  }

  /// Enters the file if it is new, and waits until nobody else is writing it.
  Claim claim(Key key, LocalDate today) throws InterruptedException {
    var claim = new Claim(database.openSession());
    try {
      claim.acquire(key, today);
      return claim;
    } catch (InterruptedException | RuntimeException e) {
      try (claim) {
        throw e;
      }
    }
  }

  void purge(SiteId site) {
    database.call(jdbc ->
        jdbc.sql("delete from import_ledger where site_id = ?").param(site.value()).update());
  }

  private static Optional<Entry> select(JdbcClient jdbc, Key key) {
    return jdbc.sql(
            """
            select id, today, written_line, result from import_ledger
            where site_id = ? and kind = ? and hash = ? and interpretation = ?
            """)
        .params(key.values())
        .query((row, _) -> {
          String result = row.getString("result");
          return new Entry(
              row.getObject("id", UUID.class),
              row.getObject("today", LocalDate.class),
              row.getLong("written_line"),
              result == null ? null : JsonMapper.shared().readValue(result, ImportResult.class));
        })
        .optional();
  }

  /// The sole right to write a file.
  static final class Claim implements AutoCloseable {
    private final Database.Session session;
    private @Nullable Entry entry;

    private Claim(Database.Session session) {
      this.session = session;
    }

    /// The entry as it stood when the lock was won.
    Entry entry() {
      return requireNonNull(entry);
    }

    void advance(long writtenLine) {
      update("update import_ledger set written_line = ? where id = ?", writtenLine, entry().id());
    }

    void complete(ImportResult result) {
      update(
          "update import_ledger set result = ?::jsonb where id = ?",
          JsonMapper.shared().writeValueAsString(result),
          entry().id());
    }

    @Override
    public void close() {
      try (session) {
        execute("select pg_advisory_unlock_all()");
      }
    }

    private void acquire(Key key, LocalDate today) throws InterruptedException {
      // Without probes, a machine that vanishes would keep its lock for hours.
      execute(
          "select set_config('tcp_keepalives_idle', '30', false), set_config('tcp_keepalives_interval', '5', false)");
      session.call(jdbc ->
          jdbc.sql(
                  """
                  insert into import_ledger (site_id, kind, hash, interpretation, today)
                  values (?, ?, ?, ?, ?) on conflict do nothing
                  """)
              .params(key.values())
              .param(today)
              .update());
      long lock = read(key).id().getLeastSignificantBits();
      // Polling, since a call that waits in the server would look like an outage to the driver.
      while (!session.call(
          jdbc ->
              jdbc.sql("select pg_try_advisory_lock(?)")
                  .param(lock)
                  .query(Boolean.class)
                  .single())) {
        Thread.sleep(LOCK_RETRY);
      }
      entry = read(key);
    }

    private Entry read(Key key) {
      return session.call(jdbc -> select(jdbc, key)).orElseThrow(Failures::siteDeleted);
    }

    private void update(String sql, Object... values) {
      if (session.call(jdbc -> jdbc.sql(sql).params(values).update()) == 0) {
        throw Failures.siteDeleted();
      }
    }

    private void execute(String sql) {
      session.call(jdbc -> jdbc.sql(sql).query().listOfRows());
    }
  }
}
