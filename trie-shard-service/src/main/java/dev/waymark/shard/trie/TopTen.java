package dev.waymark.shard.trie;

import static dev.waymark.shard.trie.Nodes.CHAR;
import static dev.waymark.shard.trie.Nodes.LONG;

import dev.waymark.common.typeahead.scoring.Hits;
import java.lang.foreign.MemorySegment;

/// The stored answer of a [Branch]. It is a node of its own, so that the copies of a branch share
/// it for as long as updates stay below the tenth rank.
///
/// ```
/// tenth rank (8)  size of the hits (2)  hits
/// ```
final class TopTen {
  private static final int SIZE = Long.BYTES;
  private static final int HITS = SIZE + Character.BYTES;

  private TopTen() {}

  static int byteSize(MemorySegment bytes, int top) {
    return HITS + bytes.get(CHAR, Nodes.offset(top) + SIZE);
  }

  static long bestRank(MemorySegment bytes, int top) {
    return bytes.get(LONG, Nodes.offset(top) + HITS);
  }

  /// The first hit. A top ten holds neither keys nor days, so only its text and rank mean anything.
  static Entry best(MemorySegment bytes, int top) {
    long length = Nodes.offset(top) + HITS + Long.BYTES;
    byte[] text = bytes.asSlice(length + 1, Nodes.unsignedByte(bytes, length)).toArray(Nodes.BYTE);
    return new Entry(text, text, bestRank(bytes, top), 0);
  }

  static long tenthRank(MemorySegment bytes, int top) {
    return bytes.get(LONG, Nodes.offset(top));
  }

  static void load(MemorySegment bytes, int top, Hits hits) {
    long at = Nodes.offset(top);
    hits.load(bytes, at + HITS, bytes.get(CHAR, at + SIZE));
  }

  static int write(TrieFile file, Hits hits) {
    long at = file.allocate(HITS + hits.byteLength());
    MemorySegment bytes = file.bytes();
    bytes.set(LONG, at, hits.floor());
    bytes.set(CHAR, at + SIZE, (char) hits.byteLength());
    hits.writeTo(bytes, at + HITS);
    return (int) at;
  }
}
