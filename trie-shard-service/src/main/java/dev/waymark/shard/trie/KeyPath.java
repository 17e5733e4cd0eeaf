package dev.waymark.shard.trie;

import dev.waymark.common.typeahead.text.Query;

/// The bytes that lead from the root to the node being visited.
final class KeyPath {
  final byte[] bytes = new byte[Query.MAX_BYTES + Entry.TAG_BYTES];

  /// Follows a branch's edge from `depth`, and returns the new depth.
  int follow(int depth, byte[] edge) {
    System.arraycopy(edge, 0, bytes, depth, edge.length);
    return depth + edge.length;
  }

  /// Steps into a child from `depth`, and returns the new depth.
  int follow(int depth, int label) {
    if (label == Branch.END_OF_KEY) {
      return depth;
    }
    bytes[depth] = (byte) label;
    return depth + 1;
  }
}
