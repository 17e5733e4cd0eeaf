package dev.waymark.common.failure;

import java.sql.SQLException;
import java.util.List;

/// What PostgreSQL's codes of errors say about trying again.
public final class SqlStates {

  /// Connection lost, read-only or ended transaction, login refused, no such database, deadlock or
  /// conflict with another transaction, disk full, shutting down, and a failing disk.
  private static final List<String> PASSING =
      List.of("08", "25", "28", "3D", "40", "53", "57", "58");

  private SqlStates() {}

  /// Whether it is a failure of SQL that is no fault of the statement. A pool's own failures, such
  /// as a time-out, have no state.
  public static boolean isOutage(Throwable failure) {
    return failure instanceof SQLException sql
        && (sql.getSQLState() == null || PASSING.stream().anyMatch(sql.getSQLState()::startsWith));
  }
}
