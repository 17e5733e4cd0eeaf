package dev.waymark.common.database;

import dev.waymark.common.failure.UnavailableException;
import java.time.Duration;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/// Flyway's migrations in a folder of the class path. Those of a newer release that have been
/// applied already are no obstacle.
///
/// @param history the table that records them
public record Migrations(String folder, String history) implements Schema {
  private static final Duration POLL = Duration.ofMillis(200);

  /// Instances take turns throughout. Flyway's own lock would leave them to race for the schema and
  /// its history, and gives up on a long migration.
  @Override
  public void prepare(Pool pool) {
    DataSource database = pool.direct();
    try (var turn = new SingleConnectionDataSource(DataSourceUtils.getConnection(database), true)) {
      var lock =
          JdbcClient.create(turn)
              .sql("select pg_try_advisory_lock(hashtextextended(?, 0))")
              .param("migrations of " + pool.getSchema());
      while (!lock.query((row, _) -> row.getBoolean(1)).single()) {
        Thread.sleep(POLL);
      }
      Flyway.configure(Migrations.class.getClassLoader())
          .dataSource(database)
          .defaultSchema(pool.getSchema())
          .locations("classpath:" + folder)
          .table(history)
          // Several histories may share a schema, so one that is not empty is no cause for alarm.
          .baselineOnMigrate(true)
          .baselineVersion("0")
          .load()
          .migrate();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException("The service is stopping", e);
    }
  }
}
