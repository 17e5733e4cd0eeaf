package dev.waymark.common.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/// Has a pool give up all its connections once the server has refused a write as read-only. They
/// would pass every test of health, and go on failing.
record Demotions(HikariDataSource pool) implements SQLExceptionOverride {
  private static final String READ_ONLY = "25006";

  @java.lang.Override
  public SQLExceptionOverride.Override adjudicate(SQLException failure) {
    if (READ_ONLY.equals(failure.getSQLState())) {
      pool.getHikariPoolMXBean().softEvictConnections();
    }
    return SQLExceptionOverride.Override.CONTINUE_EVICT;
  }
}
