package dev.waymark.common.database;

import dev.waymark.common.failure.UnavailableException;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Tells an outage of PostgreSQL from a fault in what was asked of it.
public final class Outages {
  /// SQLSTATE classes: connection lost, read-only standby, login refused, no such database, disk
  /// full, and shutting down.
  private static final List<String> OUTAGES = List.of("08", "25", "28", "3D", "53", "57");

  private Outages() {}

  /// For work off the request path. A route's failures are translated without it.
  ///
  /// @throws UnavailableException if the work fails because of an outage
  public static <T> T reporting(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException e) {
      throw translate(e);
    }
  }

  static RuntimeException translate(RuntimeException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException sql && isOutage(sql.getSQLState())) {
        return new UnavailableException("PostgreSQL is unavailable; try again later", failure);
      }
    }
    return failure;
  }

  /// The pool's own failures, such as a time-out, have no state.
  private static boolean isOutage(@Nullable String state) {
    return state == null || OUTAGES.stream().anyMatch(state::startsWith);
  }
}
