package dev.waymark.common.database;

import dev.waymark.common.failure.UnavailableException;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/// Flyway's migrations in a folder of the class path. The first number of a version is the format
/// of the tables: a newer release's `V1.3` is no obstacle, and its `V2` is refused.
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
      JdbcClient transaction = JdbcClient.create(turn);
      transaction.sql("begin").update();
      while (!AdvisoryLock.lasting("migrations of " + pool.getSchema()).tryTake(transaction)) {
        Thread.sleep(POLL);
      }
      Flyway flyway =
          Flyway.configure(Migrations.class.getClassLoader())
              .dataSource(database)
              .defaultSchema(pool.getSchema())
              .locations("classpath:" + folder)
              .table(history)
              // Several histories may share a schema, so one that is not empty is no cause for
              // alarm.
              .baselineOnMigrate(true)
              .baselineVersion("0")
              .load();
      refuseNewerFormat(flyway.info().all(), pool.getSchema());
      flyway.migrate();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException("The service is stopping", e);
    }
  }

  private static void refuseNewerFormat(MigrationInfo[] migrations, String schema) {
    int known = formatOf(migrations, MigrationState::isResolved);
    int stored = formatOf(migrations, MigrationState::isApplied);
    if (stored > known) {
      throw UnavailableException.newerFormat("The schema " + schema, stored, known);
    }
  }

  private static int formatOf(MigrationInfo[] migrations, Predicate<MigrationState> counts) {
    return Stream.of(migrations)
        .filter(migration -> migration.isVersioned() && counts.test(migration.getState()))
        .mapToInt(migration -> migration.getVersion().getMajor().intValue())
        .max()
        .orElse(0);
  }
}
