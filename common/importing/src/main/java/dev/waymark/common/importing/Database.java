package dev.waymark.common.importing;

import dev.waymark.common.failure.UnavailableException;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/// The library's tables, in the schema that the service's connections use.
///
/// They have a Flyway history of their own, so their versions never collide with the service's.
/// They are migrated at first use, so a service can start while PostgreSQL is down.
final class Database {
  /// SQLSTATE classes: connection lost, read-only standby, disk full, and shutting down.
  private static final List<String> OUTAGES = List.of("08", "25", "53", "57");

  private final DataSource dataSource;
  private final JdbcClient jdbc;
  private volatile boolean migrated;

  Database(DataSource dataSource) {
    this.dataSource = dataSource;
    this.jdbc = JdbcClient.create(dataSource);
  }

  <T> T call(Function<JdbcClient, T> work) {
    migrate();
    return reportingOutages(() -> work.apply(jdbc));
  }

  /// Flyway takes a lock in the database, so threads and instances may race here.
  private void migrate() {
    if (!migrated) {
      reportingOutages(() ->
          Flyway.configure(Database.class.getClassLoader())
              .dataSource(dataSource)
              .locations("classpath:db/importing")
              .table("import_schema_history")
              .baselineOnMigrate(true)
              .baselineVersion("0")
              .load()
              .migrate());
      migrated = true;
    }
  }

  private static <T> T reportingOutages(Supplier<T> work) {
    try {
      return work.get();
    } catch (DataAccessException | FlywayException e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof SQLException failure && isOutage(failure.getSQLState())) {
          throw new UnavailableException("PostgreSQL is unavailable; try again later", e);
        }
      }
      throw e;
    }
  }

  /// The pool's own failures, such as a time-out, have no state.
  private static boolean isOutage(@Nullable String state) {
    return state == null || OUTAGES.stream().anyMatch(state::startsWith);
  }
}
