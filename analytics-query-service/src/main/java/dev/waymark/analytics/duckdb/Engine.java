package dev.waymark.analytics.duckdb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import org.springframework.util.unit.DataSize;

/// One DuckDB database in memory, with limits of its own. It is loaded at first use.
///
/// Its calls are native, so they belong on platform threads: a virtual one would pin its carrier.
public final class Engine implements AutoCloseable {
  private final Path folder;
  private final Properties settings = new Properties();
  private @Nullable DuckDBConnection database;

  /// @param folder for what does not fit in `memory`, and for files being written; it is emptied
  Engine(Path folder, DataSize memory, DataSize disk, int threads) throws IOException {
    this.folder = folder;
    FileSystemUtils.deleteRecursively(folder);
    Files.createDirectories(folder);
    settings.putAll(
        Map.of(
            "memory_limit",
            memory.toBytes() + "B",
            "threads",
            Integer.toString(threads),
            "max_temp_directory_size",
            disk.toBytes() + "B",
            "autoinstall_known_extensions",
            "false",
            "autoload_known_extensions",
            "false",
            // The system caches files already, and gives that memory back.
            "enable_external_file_cache",
            "false",
            DuckDBDriver.JDBC_STREAM_RESULTS,
            "true"));
  }

  public synchronized Workspace open() {
    try {
      if (database == null || !works(database)) {
        close();
        // The last one may still have workspaces, and empties its folder when they have closed.
        settings.put("temp_directory", folder.resolve("spill-" + UUID.randomUUID()).toString());
        database =
            new DuckDBDriver().connect("jdbc:duckdb:", settings).unwrap(DuckDBConnection.class);
      }
      return new Workspace(database.duplicate(), folder);
    } catch (SQLException e) {
      throw EngineException.of(e);
    }
  }

  /// After a fatal error DuckDB refuses every statement, until the database is opened anew.
  private static boolean works(DuckDBConnection database) {
    try (Statement statement = database.createStatement()) {
      return statement.execute("select 1");
    } catch (SQLException _) {
      return false;
    }
  }

  @Override
  public synchronized void close() throws SQLException {
    if (database != null) {
      database.close();
    }
  }
}
