package dev.waymark.e2e.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/// Parquet, as DuckDB writes it.
public final class ParquetFiles {
  private ParquetFiles() {}

  public static byte[] of(String query) {
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement sql = duckDb.createStatement()) {
      Path file = Files.createTempFile("rows", ".parquet");
      sql.execute("copy (%s) to '%s' (format parquet, compression zstd)".formatted(query, file));
      byte[] content = Files.readAllBytes(file);
      Files.delete(file);
      return content;
    } catch (SQLException | IOException e) {
      throw new IllegalStateException(e);
    }
  }
}
