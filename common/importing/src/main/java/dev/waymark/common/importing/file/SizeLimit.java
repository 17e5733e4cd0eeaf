package dev.waymark.common.importing.file;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/// Holds one upload to its limits: on what is sent, on what that expands to, and on their ratio,
/// which is what refuses a few megabytes of compressed zeros before they have filled the disk.
final class SizeLimit {
  /// Real data expands some tens of times, and gzip can reach a thousand.
  private static final int MAX_EXPANSION = 500;

  /// A small file may well be one row many times over.
  private static final long FREE_EXPANSION_BYTES = 100 << 20;

  private final long maxBytes;
  private long sent;

  SizeLimit(long maxBytes) {
    this.maxBytes = maxBytes;
  }

  /// The same stream, whose bytes count as sent.
  InputStream counting(InputStream upload) {
    return new FilterInputStream(upload) {
      @Override
      public int read() throws IOException {
        int next = super.read();
        add(next < 0 ? 0 : 1);
        return next;
      }

      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        int count = super.read(target, offset, length);
        add(Math.max(count, 0));
        return count;
      }
    };
  }

  void checkExpanded(long size) {
    if (size > maxBytes) {
      throw new FileTooLargeException(maxBytes);
    }
    if (size > FREE_EXPANSION_BYTES && size / MAX_EXPANSION > sent) {
      throw new FileTooLargeException(
          "The file expands to more than "
              + MAX_EXPANSION
              + " times its size; send it uncompressed, or in several files");
    }
  }

  private void add(int bytes) {
    sent += bytes;
    if (sent > maxBytes) {
      throw new FileTooLargeException(maxBytes);
    }
  }
}
