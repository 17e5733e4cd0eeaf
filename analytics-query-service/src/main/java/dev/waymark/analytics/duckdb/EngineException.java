package dev.waymark.analytics.duckdb;

import java.sql.SQLException;
import java.util.stream.Stream;

/// DuckDB failed. Its `SQLException` is not made the cause, or that would pass for PostgreSQL's.
public final class EngineException extends RuntimeException {
  /// A scan's reason is lost, and is taken for a want of memory.
  static final String BROKE_OFF = "The scan broke off";

  EngineException(SQLException failure) {
    super(failure.getMessage());
    addSuppressed(failure);
  }

  /// Whether the query ran into its time, or the engine's memory or disk.
  public boolean isOverLimit() {
    return Stream.of("Out of Memory Error", "INTERRUPT Error", BROKE_OFF)
        .anyMatch(String.valueOf(getMessage())::contains);
  }
}
