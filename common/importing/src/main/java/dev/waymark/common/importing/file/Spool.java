package dev.waymark.common.importing.file;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/// An upload on disk, expanded and hashed, so that it can be read more than once.
///
/// The file is opened to be deleted on close. On Unix that unlinks it at once, so the system takes
/// its space back however the process ends, and there is never anything to sweep up.
public final class Spool implements Closeable {
  private static final int BUFFER_BYTES = 64 * 1024;
  private static final byte[] GZIP_SIGNATURE = {0x1f, (byte) 0x8b};

  private final FileChannel file;
  private final String hash;
  private final Path directory;
  private final SizeLimit limit;

  private Spool(InputStream content, Path directory, SizeLimit limit) throws IOException {
    this.directory = directory;
    this.limit = limit;
    Path path = Files.createDirectories(directory).resolve(UUID.randomUUID() + ".spool");
    file = FileChannel.open(path, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    try {
      hash = copy(content, Channels.newOutputStream(file), limit);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /// Copies `upload` into `directory`, expanding it if it is gzip.
  ///
  /// @param maxBytes the limit on the expanded size
  /// @throws IOException if the disk fails or is full
  public static Spool of(InputStream upload, Path directory, long maxBytes) throws IOException {
    var limit = new SizeLimit(maxBytes);
    return new Spool(limit.counting(upload), directory, limit);
  }

  /// Spools this upload in another format, within the same limits.
  public Spool convertedTo(InputStream content) throws IOException {
    return new Spool(content, directory, limit);
  }

  /// The SHA-256 of the expanded content, in hexadecimal.
  public String hash() {
    return hash;
  }

  /// Returns a stream from the start, which holds no resource of its own.
  public InputStream open() {
    return new InputStream() {
      private long position;

      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        int count = file.read(ByteBuffer.wrap(target, offset, length), position);
        position += Math.max(count, 0);
        return count;
      }

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }
    };
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  @SuppressWarnings("ThreadPriorityCheck")
  private static String copy(InputStream upload, OutputStream target, SizeLimit limit)
      throws IOException {
    MessageDigest digest = sha256();
    byte[] buffer = new byte[BUFFER_BYTES];
    long size = 0;
    try (InputStream content = expanded(upload)) {
      for (int count; (count = content.readNBytes(buffer, 0, buffer.length)) > 0; ) {
        size += count;
        limit.checkExpanded(size);
        digest.update(buffer, 0, count);
        target.write(buffer, 0, count);
        // A fast sender never makes this thread wait, and virtual threads are not preempted.
        Thread.yield();
      }
    } catch (ZipException | EOFException _) {
      throw new RejectedFileException(
          1, "the gzip data is damaged or cut short; compress the file again");
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static InputStream expanded(InputStream upload) throws IOException {
    var peekable = new PushbackInputStream(upload, GZIP_SIGNATURE.length);
    byte[] start = peekable.readNBytes(GZIP_SIGNATURE.length);
    peekable.unread(start);
    return Arrays.equals(start, GZIP_SIGNATURE)
        ? new GZIPInputStream(peekable, BUFFER_BYTES)
        : peekable;
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java platform has SHA-256", e);
    }
  }
}
