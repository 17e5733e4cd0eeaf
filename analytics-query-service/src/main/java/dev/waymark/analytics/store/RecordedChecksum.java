package dev.waymark.analytics.store;

import dev.waymark.common.objectstore.CheckedFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.springframework.jdbc.core.simple.JdbcClient;

/// A Parquet file's checksum, which its row has. DuckDB writes none, and reads most damage as other
/// values.
record RecordedChecksum(JdbcClient jdbc, long file) implements CheckedFiles.Check {
  void takeFrom(Path content) throws IOException {
    jdbc.sql("update event_file set checksum = ? where id = ?").params(of(content), file).update();
  }

  @Override
  public void verify(Path content) throws IOException {
    if (!jdbc.sql("select exists (select from event_file where id = ? and checksum = ?)")
        .params(file, of(content))
        .query(Boolean.class)
        .single()) {
      throw new IOException("Its checksum is not the one that was recorded");
    }
  }

  private static long of(Path content) throws IOException {
    try (var in = new CheckedInputStream(Files.newInputStream(content), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue();
    }
  }
}
