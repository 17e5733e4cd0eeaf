package dev.waymark.shard.trie;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/// References to nodes, and the byte order of a trie file.
///
/// A reference is a node's offset in the file, unsigned and always even, plus one for a branch.
final class Nodes {
  /// The reference of an empty subtree. No node lies at offset 0, where the header is.
  static final int NONE = 0;

  /// A reference cannot reach further.
  static final long MAX_OFFSET = 1L << Integer.SIZE;

  static final ValueLayout.OfByte BYTE = ValueLayout.JAVA_BYTE;
  static final ValueLayout.OfChar CHAR =
      ValueLayout.JAVA_CHAR_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  static final ValueLayout.OfInt INT =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  static final ValueLayout.OfLong LONG =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  private Nodes() {}

  static boolean isBranch(int node) {
    return (node & 1) != 0;
  }

  static long offset(int node) {
    return Integer.toUnsignedLong(node & ~1);
  }

  static long aligned(long size) {
    return (size + 1) & ~1L;
  }

  static int unsignedByte(MemorySegment bytes, long offset) {
    return Byte.toUnsignedInt(bytes.get(BYTE, offset));
  }

  /// Whether the bytes at `offset` are those of `key` from `from` up to `to`.
  static boolean matches(MemorySegment bytes, long offset, byte[] key, int from, int to) {
    for (int i = from; i < to; i++) {
      if (bytes.get(BYTE, offset + (i - from)) != key[i]) {
        return false;
      }
    }
    return true;
  }
}
