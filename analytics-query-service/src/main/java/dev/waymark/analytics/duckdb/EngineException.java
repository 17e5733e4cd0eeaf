package dev.waymark.analytics.duckdb;

import dev.waymark.common.failure.UnavailableException;
import java.sql.SQLException;
import java.util.stream.Stream;

/// DuckDB failed. Its `SQLException` is not made the cause, or that would pass for PostgreSQL's.
public final class EngineException extends RuntimeException {
  /// A scan's reason is lost, and is taken for a want of memory.
  static final String BROKE_OFF = "The scan broke off";

  private EngineException(SQLException failure) {
    super(failure.getMessage());
    addSuppressed(failure);
  }

  /// A fault of the disk is an outage, and none of the query's.
  static RuntimeException of(SQLException failure) {
    var cause = new EngineException(failure);
    return String.valueOf(failure.getMessage()).contains("IO Error")
        ? new UnavailableException(
            "The disk for analytics is full or failing; try again later", cause)
        : cause;
  }

  /// Whether the query ran into its time, or the engine's memory or disk.
  public boolean isOverLimit() {
    return Stream.of("Out of Memory Error", "INTERRUPT Error", BROKE_OFF)
        .anyMatch(String.valueOf(getMessage())::contains);
  }
}
