package dev.waymark.analytics.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.common.importing.file.RejectedFileException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/// The rows of a Parquet file, each as a line of JSON. Closing it closes its workspace.
final class ParquetLines extends InputStream {
  private final Workspace workspace;
  private final ResultSet rows;
  private ByteBuffer line = ByteBuffer.allocate(0);
  private long number;
  private boolean ended;

  ParquetLines(Workspace workspace, Path file) {
    this.workspace = workspace;
    try {
      rows =
          workspace.cursor(
              "select to_json(whole_row)::varchar || chr(10) from "
                  + Sql.files(List.of(file))
                  + " as whole_row");
    } catch (SQLException _) {
      throw damaged();
    }
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    try {
      if (!line.hasRemaining()) {
        ended = ended || !rows.next();
        if (ended) {
          return -1;
        }
        number++;
        line = ByteBuffer.wrap(rows.getString(1).getBytes(UTF_8));
      }
    } catch (SQLException _) {
      throw damaged();
    }
    int count = Math.min(length, line.remaining());
    line.get(target, offset, count);
    return count;
  }

  @Override
  public int read() {
    var one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public void close() {
    workspace.close();
  }

  private RejectedFileException damaged() {
    return new RejectedFileException(
        number + 1, "the Parquet file is damaged, cut short, or has rows too large to read");
  }
}
