package dev.waymark.shard.trie;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32C;

/// A mapped file that grows at its end. One thread writes; any may read what it has published.
final class TrieFile implements AutoCloseable {
  /// Readers load whole words, so they may touch this much beyond the last node.
  private static final int OVERREAD = Long.BYTES;

  private static final int READ_BYTES = 64 << 10;
  private static final int MAX_RESERVATION = 256 << 10;
  private static final ByteBuffer ZEROS = ByteBuffer.allocateDirect(MAX_RESERVATION);

  private final FileChannel channel;
  private final Arena arena = Arena.ofShared();
  private MemorySegment bytes = MemorySegment.NULL;
  private long end;
  private long reserved;

  /// Opens or creates the file, and maps all that it holds.
  TrieFile(Path path) throws IOException {
    channel =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      map(channel.size());
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /// Earlier results stay valid until [#close], but may not reach what was allocated since.
  MemorySegment bytes() {
    return bytes;
  }

  long end() {
    return end;
  }

  /// Drops all but the first `length` bytes.
  void resumeAt(long length) throws IOException {
    channel.truncate(length);
    end = length;
    reserved = length;
    bytes = MemorySegment.NULL;
    allocate(0);
  }

  /// Returns the offset of `size` new bytes.
  long allocate(long size) {
    long at = end;
    long needed = at + Nodes.aligned(size) + OVERREAD;
    if (needed > Math.min(reserved, bytes.byteSize())) {
      try {
        reserve(needed);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    end = needed - OVERREAD;
    return at;
  }

  /// Copies a part of the file. Through the mapping, a bad sector or a missing end would be a fault
  /// that the JVM does not survive inside its checksum routine.
  ///
  /// @throws EOFException if the file is too short
  ByteBuffer read(long from, int size) throws IOException {
    ByteBuffer part = ByteBuffer.allocate(size);
    while (part.hasRemaining()) {
      if (channel.read(part, from + part.position()) < 0) {
        throw new EOFException("A trie's file has been cut short");
      }
    }
    return part.flip();
  }

  /// Adds a part of the file to a checksum, and returns what that is then.
  int sum(CRC32C checksum, long from, long to) throws IOException {
    for (long at = from; at < to; at += READ_BYTES) {
      checksum.update(read(at, (int) Math.min(READ_BYTES, to - at)));
    }
    return (int) checksum.getValue();
  }

  /// Writes zeros ahead of the nodes. A full disk then fails this write with a clear error, where a
  /// store into a hole of the mapping would fault.
  private void reserve(long needed) throws IOException {
    if (needed > Nodes.MAX_OFFSET) {
      throw new IOException("A bucket's trie cannot grow beyond 4 GiB");
    }
    long wanted = needed + Math.min(needed / 8, MAX_RESERVATION);
    while (reserved < wanted) {
      int size = (int) Math.min(wanted - reserved, MAX_RESERVATION);
      reserved += channel.write(ZEROS.slice(0, size), reserved);
    }
    if (reserved > bytes.byteSize()) {
      map(2 * reserved);
    }
  }

  private void map(long size) throws IOException {
    bytes = channel.map(FileChannel.MapMode.READ_WRITE, 0, size, arena);
  }

  void force() throws IOException {
    bytes.asSlice(0, end).force();
    channel.force(false);
  }

  /// Unmaps the file. A reader that is still in it gets an [IllegalStateException].
  @Override
  public void close() throws IOException {
    arena.close();
    channel.close();
  }
}
