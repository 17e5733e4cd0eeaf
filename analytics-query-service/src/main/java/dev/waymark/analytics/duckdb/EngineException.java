package dev.waymark.analytics.duckdb;

import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.stream.Stream;

/// DuckDB failed.
public final class EngineException extends RuntimeException {
  EngineException(SQLException cause) {
    super(cause.getMessage(), cause);
  }

  /// Whether the query ran into its time, or the engine's memory or disk.
  public boolean isOverLimit() {
    return getCause() instanceof SQLTimeoutException
        || Stream.of("Out of Memory Error", "INTERRUPT Error")
            .anyMatch(String.valueOf(getMessage())::contains);
  }
}
