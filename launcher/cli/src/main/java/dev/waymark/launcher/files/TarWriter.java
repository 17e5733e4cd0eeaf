package dev.waymark.launcher.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.IntConsumer;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/// Writes a gzipped tar file, whose entries name no owner.
public final class TarWriter {
  private static final int BUFFER_BYTES = 1 << 16;

  private final GzipCompressorOutputStream gzip;
  private final BufferedOutputStream buffered;
  private final TarArchiveOutputStream tar;
  private final IntConsumer progress;
  private final byte[] buffer = new byte[BUFFER_BYTES];

  /// @param level of compression, as for a [java.util.zip.Deflater]
  /// @param progress is told of each run of a file's bytes
  public TarWriter(OutputStream out, int level, IntConsumer progress) throws IOException {
    var parameters = new GzipParameters();
    parameters.setCompressionLevel(level);
    parameters.setBufferSize(BUFFER_BYTES);
    gzip = new GzipCompressorOutputStream(out, parameters);
    buffered = new BufferedOutputStream(gzip, BUFFER_BYTES);
    tar = new TarArchiveOutputStream(buffered, UTF_8.name());
    tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
    tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
    this.progress = progress;
  }

  public void addFolder(Path name, int mode) throws IOException {
    begin(name + "/", mode, 0, Instant.now());
    tar.closeArchiveEntry();
  }

  public void addFile(Path name, Path file, int mode) throws IOException {
    begin(name.toString(), mode, Files.size(file), Files.getLastModifiedTime(file).toInstant());
    try (InputStream in = Files.newInputStream(file)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        tar.write(buffer, 0, count);
        progress.accept(count);
      }
    }
    tar.closeArchiveEntry();
  }

  public void addFile(Path name, byte[] content, int mode) throws IOException {
    begin(name.toString(), mode, content.length, Instant.now());
    tar.write(content);
    tar.closeArchiveEntry();
  }

  /// Ends the archive, and leaves the stream open.
  public void finish() throws IOException {
    tar.finish();
    buffered.flush();
    gzip.finish();
  }

  private void begin(String name, int mode, long size, Instant modified) throws IOException {
    var entry = new TarArchiveEntry(name);
    entry.setMode(mode);
    entry.setSize(size);
    entry.setLastModifiedTime(FileTime.from(modified.truncatedTo(ChronoUnit.SECONDS)));
    tar.putArchiveEntry(entry);
  }
}
