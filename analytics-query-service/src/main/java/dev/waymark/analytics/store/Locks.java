package dev.waymark.analytics.store;

import dev.waymark.common.database.AdvisoryLock;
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
    return transaction.execute(_ -> lockOf(kind, id).tryTake(jdbc) && work.getAsBoolean());
  }

  /// Queues for the lock, in turns that are shorter than a connection may be silent.
  public boolean whenFree(Kind kind, int id, BooleanSupplier work) {
    while (true) {
      try {
        return transaction.execute(_ -> {
          jdbc.sql("set local lock_timeout = '5s'").update();
          lockOf(kind, id).take(jdbc);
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

  private static AdvisoryLock lockOf(Kind kind, int id) {
    return AdvisoryLock.lasting("analytics " + kind + " " + id);
  }
}
