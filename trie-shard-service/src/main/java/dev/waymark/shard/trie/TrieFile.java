package dev.waymark.shard.trie;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/// A mapped file that grows at its end. One thread writes; any may read what it has published.
final class TrieFile implements AutoCloseable {
  /// Readers load whole words, so they may touch this much beyond the last node.
  private static final int OVERREAD = Long.BYTES;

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
    end += Nodes.aligned(size);
    if (end + OVERREAD > reserved) {
      try {
        reserve(end + OVERREAD);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return at;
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
