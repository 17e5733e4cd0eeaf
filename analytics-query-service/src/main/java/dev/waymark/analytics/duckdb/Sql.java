package dev.waymark.analytics.duckdb;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Collection;

/// Pieces of DuckDB's SQL.
public final class Sql {
  private Sql() {}

  public static String quote(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }

  public static String list(Collection<?> texts) {
    return texts.stream().map(Sql::quote).collect(joining(", ", "[", "]::varchar[]"));
  }

  /// The rows of Parquet files, to follow `from`.
  public static String files(Collection<Path> files) {
    return "read_parquet(" + list(files) + ", hive_partitioning = false)";
  }
}
