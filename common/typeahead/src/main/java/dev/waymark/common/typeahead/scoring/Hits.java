package dev.waymark.common.typeahead.scoring;

import dev.waymark.common.typeahead.text.Query;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Up to ten queries, highest rank first, ties in code point order. Reusable; not thread-safe.
///
/// Each hit is its rank (8 bytes), the length of its text (1 byte) and the text in UTF-8. A trie
/// stores its top tens in this form and a shard sends it, so most answers are one block copy.
public final class Hits {
  public static final int LIMIT = 10;

  private static final int HEADER = Long.BYTES + 1;
  private static final int CAPACITY = LIMIT * (HEADER + Query.MAX_BYTES) + Long.BYTES;
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfLong STORED_WORD =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  /// Receives hits without their being copied or decoded.
  @FunctionalInterface
  public interface Visitor {
    void visit(long rank, byte[] bytes, int textOffset, int textLength);
  }

  private byte[] bytes;
  private byte @Nullable [] spare;
  private int length;
  private int count;

  public Hits() {
    bytes = new byte[CAPACITY];
  }

  private Hits(byte[] bytes) {
    this.bytes = bytes;
    length = bytes.length;
    for (int at = 0; at < length; at = next(at)) {
      count++;
    }
  }

  /// Takes over what [#toBytes] gave, for reading or merging.
  public static Hits wrap(byte[] bytes) {
    return new Hits(bytes);
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public boolean isFull() {
    return count == LIMIT;
  }

  public int byteLength() {
    return length;
  }

  public void clear() {
    length = 0;
    count = 0;
  }

  /// Becomes a copy of a full list that [#writeTo] stored.
  public void load(MemorySegment source, long offset, int byteLength) {
    MemorySegment.copy(source, ValueLayout.JAVA_BYTE, offset, bytes, 0, byteLength);
    length = byteLength;
    count = LIMIT;
  }

  /// Becomes a copy of another list.
  public void load(Hits other) {
    System.arraycopy(other.bytes, 0, bytes, 0, other.length);
    length = other.length;
    count = other.count;
  }

  /// Appends a hit whose text comes in two parts. The tail is copied in whole words, so up to seven
  /// bytes after it must be readable.
  public void add(
      long rank, byte[] head, int headLength, MemorySegment tail, long tailOffset, int tailLength) {
    WORD.set(bytes, length, rank);
    bytes[length + Long.BYTES] = (byte) (headLength + tailLength);
    System.arraycopy(head, 0, bytes, length + HEADER, headLength);
    int at = length + HEADER + headLength;
    for (int i = 0; i < tailLength; i += Long.BYTES) {
      WORD.set(bytes, at + i, tail.get(STORED_WORD, tailOffset + i));
    }
    length = at + tailLength;
    count++;
  }

  /// Appends a hit.
  public void add(long rank, byte[] text) {
    add(rank, text, text.length, MemorySegment.NULL, 0, 0);
  }

  /// The rank that a query needs to have any chance of entering.
  public long floor() {
    if (!isFull()) {
      return Long.MIN_VALUE;
    }
    int last = 0;
    for (int i = 1; i < LIMIT; i++) {
      last = next(last);
    }
    return rank(last);
  }

  /// Keeps the best ten of both lists, which have no query in common.
  public void merge(Hits other) {
    if (other.isEmpty() || other.rank(0) < floor()) {
      return;
    }
    byte[] merged = spare == null || spare.length < CAPACITY ? new byte[CAPACITY] : spare;
    int total = Math.min(LIMIT, count + other.count);
    int mine = 0;
    int theirs = 0;
    int end = 0;
    for (int i = 0; i < total; i++) {
      if (theirs == other.length || (mine < length && precedes(mine, other, theirs))) {
        end = copy(mine, merged, end);
        mine = next(mine);
      } else {
        end = other.copy(theirs, merged, end);
        theirs = other.next(theirs);
      }
    }
    spare = bytes;
    bytes = merged;
    length = end;
    count = total;
  }

  /// Visits the first hits, at most `limit` of them.
  public void forEach(int limit, Visitor visitor) {
    for (int i = 0, at = 0; i < Math.min(limit, count); i++, at = next(at)) {
      visitor.visit(rank(at), bytes, at + HEADER, next(at) - at - HEADER);
    }
  }

  public boolean anyMatch(Predicate<Query> test) {
    for (int at = 0; at < length; at = next(at)) {
      if (test.test(Query.stored(bytes, at + HEADER, next(at) - at - HEADER))) {
        return true;
      }
    }
    return false;
  }

  public void writeTo(MemorySegment target, long offset) {
    MemorySegment.copy(bytes, 0, target, ValueLayout.JAVA_BYTE, offset, length);
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }

  private boolean precedes(int at, Hits other, int otherAt) {
    if (rank(at) != other.rank(otherAt)) {
      return rank(at) > other.rank(otherAt);
    }
    return Arrays.compareUnsigned(
            bytes, at + HEADER, next(at), other.bytes, otherAt + HEADER, other.next(otherAt))
        < 0;
  }

  private int copy(int at, byte[] target, int end) {
    int size = next(at) - at;
    System.arraycopy(bytes, at, target, end, size);
    return end + size;
  }

  private long rank(int at) {
    return (long) WORD.get(bytes, at);
  }

  private int next(int at) {
    return at + HEADER + Byte.toUnsignedInt(bytes[at + Long.BYTES]);
  }
}
