package dev.waymark.analytics.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.analytics.duckdb.EngineException;
import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.importing.file.RejectedFileException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.duckdb.DuckDBChunkedResult;

/// The rows of a Parquet file, each as a line of JSON. Closing it closes its workspace.
///
/// A small file can hold thousands of huge rows. A `ResultSet` would bring 2,048 of them to the
/// heap at once, so they are taken from DuckDB's own memory one by one.
final class ParquetLines extends InputStream {
  private final Workspace workspace;
  private final long expected;
  private final DuckDBChunkedResult chunks;
  private ByteBuffer line = ByteBuffer.allocate(0);
  private long leftInChunk;
  private long number;

  ParquetLines(Workspace workspace, Path file) {
    this.workspace = workspace;
    String relation = Sql.files(List.of(file));
    try {
      expected = workspace.count(relation);
      // What is cut here is still too long for a line, and is refused as such.
      chunks =
          workspace.chunks(
              "select left(to_json(whole_row)::varchar, %d) || chr(10) from %s as whole_row"
                  .formatted(JsonForm.MAX_LINE_CHARACTERS, relation));
    } catch (SQLException | EngineException _) {
      throw damaged();
    }
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    if (!line.hasRemaining()) {
      if (number == expected) {
        return -1;
      }
      line = ByteBuffer.wrap(nextLine().getBytes(UTF_8));
    }
    int count = Math.min(length, line.remaining());
    line.get(target, offset, count);
    return count;
  }

  private String nextLine() {
    while (leftInChunk == 0) {
      // The driver takes a failure after the first chunk for the end of the result.
      if (!chunks.nextChunk()) {
        throw damaged();
      }
      leftInChunk = chunks.chunk().rowCount();
    }
    number++;
    return chunks.chunk().vector(0).getString(chunks.chunk().rowCount() - leftInChunk--);
  }

  @Override
  public int read() {
    var one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public void close() {
    try (workspace) {
      workspace.run(_ -> chunks.close());
    }
  }

  private RejectedFileException damaged() {
    return new RejectedFileException(
        number + 1, "the Parquet file is damaged, cut short, or has rows too large to read");
  }
}
