package dev.waymark.common.database;

import org.springframework.jdbc.core.simple.JdbcClient;

/// Deletes any number of rows, in statements that each end well within the connection's time-out.
public final class Deletions {

  private static final int ROWS_AT_ONCE = 20_000;

  private Deletions() {}

  /// The condition is SQL, with a `?` for each argument.
  public static void deleteAll(
      JdbcClient jdbc, String table, String condition, Object... arguments) {
    var some =
        jdbc.sql(
                "delete from %1$s where ctid = any(array(select ctid from %1$s where %2$s limit %3$d))"
                    .formatted(table, condition, ROWS_AT_ONCE))
            .params(arguments);
    // A row that another has just updated is passed over, so a short batch need not be the last.
    int deleted;
    do {
      deleted = some.update();
    } while (deleted > 0);
  }
}
