package dev.waymark.common.importing;

import dev.waymark.common.database.Migrations;
import dev.waymark.common.database.Outages;
import dev.waymark.common.database.Pool;
import dev.waymark.common.database.Schema;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;

/// The library's tables, in the schema that the service's connections use.
///
/// They have a Flyway history of their own, so their versions never collide with the service's.
/// They are migrated at first use, so a service can start while PostgreSQL is down.
final class Database {
  private static final Schema TABLES = new Migrations("db/importing", "import_schema_history");

  private final Pool pool;
  private final JdbcClient jdbc;
  private volatile boolean migrated;

  Database(Pool pool) {
    this.pool = pool;
    this.jdbc = JdbcClient.create(pool);
  }

  <T> T call(Function<JdbcClient, T> work) {
    migrate();
    return Outages.reporting(() -> work.apply(jdbc));
  }

  private void migrate() {
    if (!migrated) {
      migrated =
          Outages.reporting(() -> {
            TABLES.prepare(pool);
            return true;
          });
    }
  }
}
