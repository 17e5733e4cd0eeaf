package dev.waymark.analytics.duckdb;

import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBPreparedStatement;

/// A connection to an [Engine]. Its temporary tables and its files go when it closes.
public final class Workspace implements AutoCloseable {
  /// Small enough that a sample, or one day of several, skips most of a file.
  private static final int ROW_GROUP_SIZE = 32_768;

  private static final int LEAST_ROW_GROUP_SIZE = 2_048;

  /// Does something with an object of JDBC's.
  @FunctionalInterface
  public interface Step<T> {
    void take(T subject) throws SQLException;
  }

  /// Reads the current row.
  @FunctionalInterface
  public interface Mapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  /// A file that was written, and its number of rows.
  public record Written(Path file, long rows) {}

  private final DuckDBConnection connection;
  private final Path folder;
  private final List<Path> scratchFiles = new ArrayList<>();

  Workspace(DuckDBConnection connection, Path folder) {
    this.connection = connection;
    this.folder = folder;
  }

  public void execute(String sql) {
    run(_ -> {
      try (Statement statement = connection.createStatement()) {
        statement.execute(sql);
      }
    });
  }

  /// Makes a temporary table, and gives what adds rows to it until it is closed.
  public DuckDBAppender newTable(String name, String columns) {
    execute("create or replace temp table " + name + " (" + columns + ")");
    try {
      return connection.createAppender("temp", "main", name);
    } catch (SQLException e) {
      throw EngineException.of(e);
    }
  }

  public void fill(String name, String columns, Step<DuckDBAppender> rows) {
    run(_ -> {
      try (DuckDBAppender table = newTable(name, columns)) {
        rows.take(table);
      }
    });
  }

  public <T> List<T> list(String query, Mapper<T> mapper) {
    var found = new ArrayList<T>();
    run(_ -> {
      try (Statement statement = connection.createStatement();
          ResultSet rows = statement.executeQuery(query)) {
        while (rows.next()) {
          found.add(mapper.map(rows));
        }
      }
    });
    return found;
  }

  public long count(String relation) {
    return list("select count(*) from " + relation, row -> row.getLong(1)).getFirst();
  }

  /// Makes a temporary table of a query's rows.
  ///
  /// @param arguments for `$1` and so on; a collection is a list of text
  /// @param seconds that it may take
  public void keep(String name, String query, List<?> arguments, int seconds) {
    run(_ -> {
      try (PreparedStatement statement =
          connection.prepareStatement("create or replace temp table " + name + " as " + query)) {
        statement.setQueryTimeout(seconds);
        for (int index = 0; index < arguments.size(); index++) {
          statement.setObject(
              index + 1,
              arguments.get(index) instanceof Collection<?> texts
                  ? connection.createArrayOf("varchar", texts.toArray())
                  : arguments.get(index));
        }
        statement.execute();
      }
    });
  }

  /// Opens a query whose rows the caller takes at its own pace, until this workspace closes.
  public DuckDBChunkedResult chunks(String query) throws SQLException {
    return connection.prepareStatement(query).unwrap(DuckDBPreparedStatement.class).query();
  }

  /// Reads columns a few thousand rows at a time, which is three times as quick as [#list].
  public void scan(List<String> columns, String relation, Consumer<DuckDBDataChunkReader> reader) {
    long expected = count(relation);
    run(_ -> {
      long rows = 0;
      try (var statement =
              connection.prepareStatement(
                  "select " + String.join(", ", columns) + " from " + relation);
          DuckDBChunkedResult result = statement.unwrap(DuckDBPreparedStatement.class).query()) {
        for (; result.nextChunk(); rows += result.chunk().rowCount()) {
          reader.accept(result.chunk());
        }
      }
      // The driver takes a failure after the first chunk for the end of the result.
      if (rows != expected) {
        throw new SQLException(
            EngineException.BROKE_OFF + " after " + rows + " of " + expected + " rows");
      }
    });
  }

  /// Writes a query's rows to a file that goes with this workspace.
  ///
  /// @param order a clause, or empty. It only makes the file quicker to read, so rows that are too
  ///   wide for memory are written without it, and a few at a time.
  public Written writeParquet(String query, String order) {
    try {
      return copy(query + " " + order, ROW_GROUP_SIZE);
    } catch (EngineException e) {
      if (!e.isOverLimit()) {
        throw e;
      }
      return copy(query, LEAST_ROW_GROUP_SIZE);
    }
  }

  private Written copy(String query, int rowGroupSize) {
    Path file = newFile();
    String copy =
        "copy (%s) to %s (format parquet, compression zstd, compression_level 1, parquet_version v2, write_bloom_filter false, row_group_size %d)"
            .formatted(query, Sql.quote(file), rowGroupSize);
    try (Statement statement = connection.createStatement()) {
      return new Written(file, statement.executeLargeUpdate(copy));
    } catch (SQLException e) {
      throw EngineException.of(e);
    }
  }

  /// A name for a file that goes with this workspace.
  public Path newFile() {
    scratchFiles.add(folder.resolve(UUID.randomUUID() + ".parquet"));
    return scratchFiles.getLast();
  }

  /// Runs code that uses what [#newTable] or [#chunks] gave.
  public void run(Step<Workspace> step) {
    try {
      step.take(this);
    } catch (SQLException e) {
      throw EngineException.of(e);
    }
  }

  @Override
  public void close() {
    scratchFiles.forEach(file -> file.toFile().delete());
    run(_ -> connection.close());
  }
}
