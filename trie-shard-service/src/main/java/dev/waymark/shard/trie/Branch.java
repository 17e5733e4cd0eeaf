package dev.waymark.shard.trie;

import static dev.waymark.shard.trie.Nodes.BYTE;
import static dev.waymark.shard.trie.Nodes.INT;
import static dev.waymark.shard.trie.Nodes.LONG;
import static dev.waymark.shard.trie.Nodes.unsignedByte;

import dev.waymark.common.typeahead.scoring.Hits;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/// A subtree too large to scan. Static methods read a stored branch in place; an instance is a copy
/// on the heap that the writer changes.
///
/// ```
/// top ten (4)  entries below (4)  edge length (1)  children before each bitmap word (4 × 1)
/// bitmap of labels (32)  edge  child (4)...
/// ```
///
/// The edge is what all keys below share after the path to the branch. A child's label is the next
/// byte of its keys, and counting the bits below it finds the child without a search.
final class Branch {
  /// The label of the keys that end with the edge. It is not part of their path.
  static final int END_OF_KEY = 0;

  private static final int WORDS = 4;
  private static final int SIZE = 4;
  private static final int EDGE_LENGTH = 8;
  private static final int BEFORE_WORD = 9;
  private static final int BITMAP = BEFORE_WORD + WORDS;
  private static final int EDGE = BITMAP + WORDS * Long.BYTES;

  byte[] edge;
  int size;
  int top = Nodes.NONE;
  private final long[] bitmap = new long[WORDS];
  private int[] children = {};

  Branch(byte[] edge, int size) {
    this.edge = edge;
    this.size = size;
  }

  static int top(MemorySegment bytes, int branch) {
    return bytes.get(INT, Nodes.offset(branch));
  }

  static int size(MemorySegment bytes, int branch) {
    return bytes.get(INT, Nodes.offset(branch) + SIZE);
  }

  /// Finds the ten best entries under `root` whose keys start with `prefix`.
  static void lookUp(MemorySegment bytes, int root, byte[] prefix, Hits hits) {
    long found = descend(bytes, root, prefix);
    int node = (int) found;
    if (Nodes.isBranch(node)) {
      TopTen.load(bytes, top(bytes, node), hits);
    } else if (node != Nodes.NONE) {
      Leaf.scan(bytes, node, prefix, (int) (found >>> Integer.SIZE), prefix.length, hits);
    }
  }

  /// The best rank in the node that answers for `prefix`, which in a leaf need not be a match's.
  static long bound(MemorySegment bytes, int root, byte[] prefix) {
    int node = (int) descend(bytes, root, prefix);
    if (node == Nodes.NONE) {
      return Long.MIN_VALUE;
    }
    return Nodes.isBranch(node)
        ? TopTen.bestRank(bytes, top(bytes, node))
        : Leaf.bestRank(bytes, node);
  }

  /// The node that answers for `prefix` in the low half, and its depth in the high half.
  static long descend(MemorySegment bytes, int root, byte[] prefix) {
    int node = root;
    int depth = 0;
    while (Nodes.isBranch(node)) {
      long at = Nodes.offset(node);
      int edgeLength = unsignedByte(bytes, at + EDGE_LENGTH);
      int edgeEnd = depth + edgeLength;
      if (edgeLength > 0
          && !Nodes.matches(bytes, at + EDGE, prefix, depth, Math.min(edgeEnd, prefix.length))) {
        return Nodes.NONE;
      }
      if (edgeEnd >= prefix.length) {
        break;
      }
      int label = Byte.toUnsignedInt(prefix[edgeEnd]);
      int word = label / Long.SIZE;
      long labels = bytes.get(LONG, at + BITMAP + (long) Long.BYTES * word);
      long bit = 1L << label;
      if ((labels & bit) == 0) {
        return Nodes.NONE;
      }
      int index = unsignedByte(bytes, at + BEFORE_WORD + word) + Long.bitCount(labels & (bit - 1));
      node = bytes.get(INT, at + EDGE + edgeLength + (long) Integer.BYTES * index);
      depth = edgeEnd + 1;
    }
    return (long) depth << Integer.SIZE | Integer.toUnsignedLong(node);
  }

  static Branch read(MemorySegment bytes, int node) {
    long at = Nodes.offset(node);
    var branch = new Branch(new byte[unsignedByte(bytes, at + EDGE_LENGTH)], size(bytes, node));
    branch.top = top(bytes, node);
    MemorySegment.copy(bytes, LONG, at + BITMAP, branch.bitmap, 0, WORDS);
    MemorySegment.copy(bytes, BYTE, at + EDGE, branch.edge, 0, branch.edge.length);
    branch.children = new int[branch.indexOf(WORDS * Long.SIZE - 1) + branch.has(0xFF)];
    MemorySegment.copy(
        bytes, INT, at + EDGE + branch.edge.length, branch.children, 0, branch.children.length);
    return branch;
  }

  /// Appends this branch, and returns its reference.
  int write(TrieFile file) {
    long at = file.allocate(byteSize());
    return writeAt(file.bytes(), at);
  }

  int writeAt(MemorySegment bytes, long at) {
    bytes.set(INT, at, top);
    bytes.set(INT, at + SIZE, size);
    bytes.set(BYTE, at + EDGE_LENGTH, (byte) edge.length);
    for (int word = 0; word < WORDS; word++) {
      bytes.set(BYTE, at + BEFORE_WORD + word, (byte) indexOf(word * Long.SIZE));
    }
    MemorySegment.copy(bitmap, 0, bytes, LONG, at + BITMAP, WORDS);
    MemorySegment.copy(edge, 0, bytes, BYTE, at + EDGE, edge.length);
    MemorySegment.copy(children, 0, bytes, INT, at + EDGE + edge.length, children.length);
    return (int) at | 1;
  }

  int byteSize() {
    return EDGE + edge.length + Integer.BYTES * children.length;
  }

  /// Receives each child with its label.
  @FunctionalInterface
  interface ChildVisitor {
    void visit(int label, int child);
  }

  /// Visits the children in the order of their labels.
  void forEachChild(ChildVisitor visitor) {
    int index = 0;
    for (int word = 0; word < WORDS; word++) {
      for (long labels = bitmap[word]; labels != 0; labels &= labels - 1) {
        visitor.visit(word * Long.SIZE + Long.numberOfTrailingZeros(labels), children[index++]);
      }
    }
  }

  void replaceChildren(IntUnaryOperator replacement) {
    Arrays.setAll(children, index -> replacement.applyAsInt(children[index]));
  }

  int child(int label) {
    return has(label) == 0 ? Nodes.NONE : children[indexOf(label)];
  }

  /// Adds, replaces or (with [Nodes#NONE]) removes a child.
  void setChild(int label, int child) {
    int index = indexOf(label);
    int had = has(label);
    int has = child == Nodes.NONE ? 0 : 1;
    if (had != has) {
      int[] resized = Arrays.copyOf(children, children.length + has - had);
      System.arraycopy(children, index + had, resized, index + has, children.length - index - had);
      children = resized;
      bitmap[label / Long.SIZE] ^= 1L << label;
    }
    if (child != Nodes.NONE) {
      children[index] = child;
    }
  }

  private int has(int label) {
    return (int) (bitmap[label / Long.SIZE] >>> label) & 1;
  }

  private int indexOf(int label) {
    int index = Long.bitCount(bitmap[label / Long.SIZE] & ((1L << label) - 1));
    for (int word = 0; word < label / Long.SIZE; word++) {
      index += Long.bitCount(bitmap[word]);
    }
    return index;
  }
}
