package dev.waymark.common.importing;

import dev.waymark.common.database.Outages;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.simple.JdbcClient;

/// The library's tables, in the schema that the service's connections use.
///
/// They have a Flyway history of their own, so their versions never collide with the service's.
/// They are migrated at first use, so a service can start while PostgreSQL is down.
final class Database {
  private final DataSource dataSource;
  private final JdbcClient jdbc;
  private volatile boolean migrated;

  Database(DataSource dataSource) {
    this.dataSource = dataSource;
    this.jdbc = JdbcClient.create(dataSource);
  }

  <T> T call(Function<JdbcClient, T> work) {
    migrate();
    return Outages.reporting(() -> work.apply(jdbc));
  }

  /// Flyway takes a lock in the database, so threads and instances may race here.
  private void migrate() {
    if (!migrated) {
      Outages.reporting(() ->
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
}
