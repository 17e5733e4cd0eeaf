package dev.waymark.shard.trie;

import static dev.waymark.shard.trie.Nodes.BYTE;
import static dev.waymark.shard.trie.Nodes.CHAR;
import static dev.waymark.shard.trie.Nodes.INT;
import static dev.waymark.shard.trie.Nodes.LONG;
import static dev.waymark.shard.trie.Nodes.unsignedByte;

import dev.waymark.common.typeahead.scoring.Hits;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/// A small subtree, stored flat and best first, so that a scan can stop at the tenth match.
///
/// ```
/// leaf:  size in bytes (4)  entry...
/// entry: rest length (1)  text length (1)  rank (8)  day (2)  rest  text
/// ```
///
/// The rest is the key without the path that leads to the leaf. The text is left out when it equals
/// the key, as it does for most queries.
final class Leaf {
  /// A subtree with more entries becomes a [Branch], unless all of them have the same key.
  static final int CAPACITY = 48;

  private static final int ENTRIES = Integer.BYTES;
  private static final int TEXT_LENGTH = 1;
  private static final int RANK = 2;
  private static final int DAY = 10;
  private static final int REST = 12;

  private Leaf() {}

  static int byteSize(MemorySegment bytes, int leaf) {
    return bytes.get(INT, Nodes.offset(leaf));
  }

  static long bestRank(MemorySegment bytes, int leaf) {
    return bytes.get(LONG, Nodes.offset(leaf) + ENTRIES + RANK);
  }

  /// Adds the best entries whose keys start with the first `length` bytes of `prefix`. The first
  /// `depth` of those are the path to this leaf.
  static void scan(MemorySegment bytes, int leaf, byte[] prefix, int depth, int length, Hits hits) {
    // Up to eight bytes of what remains of the prefix are compared as one word.
    int remaining = length - depth;
    int inWord = Math.min(remaining, Long.BYTES);
    long word = 0;
    for (int i = inWord - 1; i >= 0; i--) {
      word = word << Byte.SIZE | Byte.toUnsignedLong(prefix[depth + i]);
    }
    long mask = inWord == 0 ? 0 : -1L >>> (Long.SIZE - Byte.SIZE * inWord);

    long end = Nodes.offset(leaf) + byteSize(bytes, leaf);
    for (long at = Nodes.offset(leaf) + ENTRIES; at < end; ) {
      int lengths = bytes.get(CHAR, at);
      int restLength = lengths & 0xFF;
      int textLength = lengths >>> Byte.SIZE;
      long rest = at + REST;
      if ((bytes.get(LONG, rest) & mask) == word
          && restLength >= remaining
          && Nodes.matches(bytes, rest + inWord, prefix, depth + inWord, length)) {
        long rank = bytes.get(LONG, at + RANK);
        if (textLength == 0) {
          hits.add(rank, prefix, depth, bytes, rest, restLength);
        } else {
          hits.add(rank, prefix, 0, bytes, rest + restLength, textLength);
        }
        if (hits.isFull()) {
          return;
        }
      }
      at = rest + restLength + textLength;
    }
  }

  /// All entries, best first, of the leaf that the first `depth` bytes of `path` lead to.
  static List<Entry> read(MemorySegment bytes, int leaf, byte[] path, int depth) {
    var entries = new ArrayList<Entry>();
    entries(bytes, leaf, path, depth).forEachRemaining(entries::add);
    return entries;
  }

  /// The same, each read only when it is asked for.
  static Iterator<Entry> entries(MemorySegment bytes, int leaf, byte[] path, int depth) {
    return new Iterator<>() {
      private final long end = Nodes.offset(leaf) + byteSize(bytes, leaf);
      private long at = Nodes.offset(leaf) + ENTRIES;

      @Override
      public boolean hasNext() {
        return at < end;
      }

      @Override
      public Entry next() {
        int restLength = unsignedByte(bytes, at);
        int textLength = unsignedByte(bytes, at + TEXT_LENGTH);
        byte[] key = Arrays.copyOf(path, depth + restLength);
        MemorySegment.copy(bytes, BYTE, at + REST, key, depth, restLength);
        byte[] text = key;
        if (textLength > 0) {
          text = new byte[textLength];
          MemorySegment.copy(bytes, BYTE, at + REST + restLength, text, 0, textLength);
        }
        var entry = new Entry(key, text, bytes.get(LONG, at + RANK), bytes.get(CHAR, at + DAY));
        at += REST + restLength + textLength;
        return entry;
      }
    };
  }

  /// Appends a leaf of entries that share their first `depth` bytes, and returns its reference.
  static int write(TrieFile file, List<Entry> entries, int depth) {
    Entry[] ordered = entries.toArray(Entry[]::new);
    Arrays.sort(ordered, Entry.BEST_FIRST);
    int size = ENTRIES;
    for (Entry entry : ordered) {
      size += REST + entry.key.length - depth + storedTextLength(entry);
    }
    long start = file.allocate(size);
    MemorySegment bytes = file.bytes();
    bytes.set(INT, start, size);
    long at = start + ENTRIES;
    for (Entry entry : ordered) {
      int restLength = entry.key.length - depth;
      int textLength = storedTextLength(entry);
      bytes.set(BYTE, at, (byte) restLength);
      bytes.set(BYTE, at + TEXT_LENGTH, (byte) textLength);
      bytes.set(LONG, at + RANK, entry.rank());
      bytes.set(CHAR, at + DAY, (char) entry.day());
      MemorySegment.copy(entry.key, depth, bytes, BYTE, at + REST, restLength);
      MemorySegment.copy(entry.text, 0, bytes, BYTE, at + REST + restLength, textLength);
      at += REST + restLength + textLength;
    }
    return (int) start;
  }

  private static int storedTextLength(Entry entry) {
    return Arrays.equals(entry.text, entry.key) ? 0 : entry.text.length;
  }
}
