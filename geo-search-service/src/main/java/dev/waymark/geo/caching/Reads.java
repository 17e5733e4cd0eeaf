package dev.waymark.geo.caching;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/// Sends reads to a PostgreSQL replica if there is one, without ever giving an older answer than
/// the primary would have.
///
/// It first asks the primary how far its log goes, which is cheap, and uses the replica only once
/// that has replayed as far. A replica that is further behind, or away, is left alone for a while.
final class Reads {
  /// For a connection to the replica.
  static final Duration REPLICA_PATIENCE = Duration.ofMillis(500);

  private static final Logger LOG = LoggerFactory.getLogger(Reads.class);
  private static final Duration MAX_WAIT = Duration.ofMillis(50);
  private static final Duration POLL = Duration.ofMillis(2);
  private static final Duration REST = Duration.ofSeconds(1);

  private final JdbcClient primary;
  private final @Nullable DataSource replica;
  private final Counter fromPrimary;
  private final Counter fromReplica;
  private volatile long restsUntilNanos = System.nanoTime();

  Reads(JdbcClient primary, @Nullable DataSource replica, MeterRegistry meters) {
    this.primary = primary;
    this.replica = replica;
    fromPrimary = meters.counter("waymark.database.reads", "from", "primary");
    fromReplica = meters.counter("waymark.database.reads", "from", "replica");
  }

  /// Blocks.
  ///
  /// @param query may be run twice
  <T> T run(Function<JdbcClient, T> query) {
    if (replica != null && System.nanoTime() - restsUntilNanos >= 0) {
      String position =
          primary
              .sql("select pg_current_wal_flush_lsn()")
              .query((row, _) -> row.getString(1))
              .single();
      // One connection, since behind one address there may be several replicas.
      try (Connection connection = replica.getConnection()) {
        JdbcClient copy = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        if (reaches(copy, position)) {
          T answer = query.apply(copy);
          fromReplica.increment();
          return answer;
        }
      } catch (SQLException | DataAccessException e) {
        LOG.debug("Going on without the replica", e);
      }
      restsUntilNanos = System.nanoTime() + REST.toNanos();
    }
    fromPrimary.increment();
    return query.apply(primary);
  }

  private static boolean reaches(JdbcClient replica, String position) {
    long deadline = System.nanoTime() + MAX_WAIT.toNanos();
    while (!replica
        .sql("select pg_last_wal_replay_lsn() >= ?::pg_lsn")
        .param(position)
        .query((row, _) -> row.getBoolean(1))
        .single()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    return true;
  }
}
