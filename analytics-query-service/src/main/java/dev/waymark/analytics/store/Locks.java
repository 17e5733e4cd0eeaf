package dev.waymark.analytics.store;

import java.sql.SQLException;
import java.util.function.BooleanSupplier;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// How instances share out work. Each piece is one transaction that holds a lock in PostgreSQL, so
/// a worker that dies or is cut off can publish nothing, and leaves the piece to the next.
@Component
public final class Locks {
  private static final String LOCK_NOT_AVAILABLE = "55P03";

  /// What is locked.
  public enum Kind {
    PARTITION,
    SITE
  }

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;

  Locks(JdbcClient jdbc, TransactionTemplate transaction) {
    this.jdbc = jdbc;
    this.transaction = transaction;
  }

  /// Gives the work's result, or false if another has the lock.
  public boolean ifFree(Kind kind, int id, BooleanSupplier work) {
    return transaction.execute(_ ->
        jdbc.sql("select pg_try_advisory_xact_lock(?, ?)")
                .params(keyOf(kind), id)
                .query(Boolean.class)
                .single()
            && work.getAsBoolean());
  }

  /// Queues for the lock, in turns that are shorter than a connection may be silent.
  public boolean whenFree(Kind kind, int id, BooleanSupplier work) {
    while (true) {
      try {
        return transaction.execute(_ -> {
          jdbc.sql("set local lock_timeout = '5s'").update();
          jdbc.sql("select pg_advisory_xact_lock(?, ?)")
              .params(keyOf(kind), id)
              .query()
              .singleRow();
          return work.getAsBoolean();
        });
      } catch (DataAccessException e) {
        if (Thread.currentThread().isInterrupted()
            || !(e.getCause() instanceof SQLException cause
                && LOCK_NOT_AVAILABLE.equals(cause.getSQLState()))) {
          throw e;
        }
      }
    }
  }

  private static int keyOf(Kind kind) {
    return ("analytics " + kind.name()).hashCode();
  }
}
