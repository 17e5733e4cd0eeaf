package dev.waymark.analytics.cubes;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.TgtHllType;
import org.jspecify.annotations.Nullable;

/// The union of stored sketches, for when only its estimate is wanted.
///
/// DataSketches' own union keeps its estimator up to date with each member, and grows a hash set
/// that it then throws away, which made up most of a report's time. This reads its documented
/// format into plain registers, and hands those back to it for the composite estimate: the one that
/// does not depend on the order of merging. A small sketch is a list of *coupons*, each 26 bits of
/// a member's hash under that member's value for a register.
///
/// Sketches wait, and are merged several at a time. A report has thousands of merges under way, and
/// this way each one's registers come into the processor's cache once.
final class Merge {
  private static final int MAX_WAITING = 64;
  private static final int REGISTERS = 1 << Tally.PRECISION;

  /// Up to this many, DataSketches too counts coupons.
  private static final int MAX_COUPONS = REGISTERS * 3 / 32;

  private static final int COUPON_HASH_BITS = 26;
  private static final int DENSE_HEADER_BYTES = 40;
  private static final int POWER_SUM_OFFSET = 16;
  private static final int ZEROS_OFFSET = 32;

  /// Powers of a half are summed in fixed point. Higher registers than this add nothing that
  /// counts.
  private static final int FRACTION_BITS = 48;

  private static final byte[] DENSE_HEADER = denseHeader();

  /// Registers are worked on eight at a time, as the bytes of a `long`. None is over 63, so the top
  /// bit of each byte is free for comparing.
  private static final VarHandle EIGHT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long TOP_BITS = LOW_BITS << 7;

  /// Until there is an [#image], they include all that came before, as one list.
  private final List<ByteBuffer> waiting = new ArrayList<>(2);

  /// A dense sketch of a byte for each register, once there are too many coupons to count.
  private byte @Nullable [] image;

  /// @param sketch on the heap, compact, and `HLL_6` if it is dense
  void add(ByteBuffer sketch) {
    waiting.add(sketch.order(ByteOrder.LITTLE_ENDIAN));
    if (waiting.size() == MAX_WAITING) {
      settle();
    }
  }

  /// Merges the sketches that wait, and so lets go of the arrays that they lie in.
  void settle() {
    boolean mayBeFew = image == null;
    int coupons = 0;
    for (ByteBuffer sketch : waiting) {
      mayBeFew &= !isDense(sketch);
      coupons += couponsIn(sketch);
    }
    if (!mayBeFew || coupons > MAX_COUPONS) {
      byte[] dense =
          image == null ? Arrays.copyOf(DENSE_HEADER, DENSE_HEADER_BYTES + REGISTERS) : image;
      waiting.forEach(sketch -> addTo(dense, sketch));
      image = dense;
      mayBeFew = mayBeFew && REGISTERS - zerosIn(dense) <= MAX_COUPONS;
    }
    ByteBuffer few = mayBeFew ? distinctAmong(waiting, coupons) : null;
    waiting.clear();
    if (few != null) {
      waiting.add(few);
      image = null;
    }
  }

  double estimate() {
    settle();
    byte[] dense = image;
    if (dense == null) {
      return couponsIn(waiting.getFirst());
    }
    long powers = 0;
    for (int at = DENSE_HEADER_BYTES; at < dense.length; at += Long.BYTES) {
      long eight = (long) EIGHT.get(dense, at);
      powers += powersOf(eight) + powersOf(eight >>> 32);
    }
    ByteBuffer.wrap(dense)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putDouble(POWER_SUM_OFFSET, Math.scalb((double) powers, -FRACTION_BITS))
        .putInt(ZEROS_OFFSET, zerosIn(dense));
    return HllSketch.wrap(MemorySegment.ofArray(dense)).getCompositeEstimate();
  }

  private static int zerosIn(byte[] dense) {
    int zeros = 0;
    for (int at = DENSE_HEADER_BYTES; at < dense.length; at += Long.BYTES) {
      long flags = ((TOP_BITS - (long) EIGHT.get(dense, at)) >>> 7) & LOW_BITS;
      // The product sums them in its top byte, four times as fast as Long.bitCount does on Arm.
      zeros += (int) ((flags * LOW_BITS) >>> 56);
    }
    return zeros;
  }

  /// Of the lowest four registers. A shift takes only the low six bits of its distance.
  private static long powersOf(long registers) {
    long one = 1L << FRACTION_BITS;
    return ((one >>> registers) + (one >>> (registers >>> 8)))
        + ((one >>> (registers >>> 16)) + (one >>> (registers >>> 24)));
  }

  private static void addTo(byte[] dense, ByteBuffer sketch) {
    if (isDense(sketch)) {
      addRegisters(sketch, dense);
      return;
    }
    for (int at = headerBytes(sketch), end = sketch.limit(); at < end; at += Integer.BYTES) {
      int coupon = sketch.getInt(at);
      int register = DENSE_HEADER_BYTES + (coupon & (REGISTERS - 1));
      dense[register] = (byte) Math.max(dense[register], coupon >>> COUPON_HASH_BITS);
    }
  }

  /// Six bytes hold eight registers, which are moved apart by halves until each has a byte.
  private static void addRegisters(ByteBuffer sketch, byte[] dense) {
    byte[] packed = sketch.array();
    // Each read ends with its six bytes, since the last has too few after it.
    int start = sketch.arrayOffset() + DENSE_HEADER_BYTES - 2;
    for (int index = 0; index < REGISTERS / 8; index++) {
      long added = (long) EIGHT.get(packed, start + 6 * index) >>> 16;
      added = (added & 0xffffffL) | (added & 0xffffff000000L) << 8;
      added = (added & 0x00000fff00000fffL) | (added & 0x00fff00000fff000L) << 4;
      added = (added & 0x003f003f003f003fL) | (added & 0x0fc00fc00fc00fc0L) << 2;
      int at = DENSE_HEADER_BYTES + 8 * index;
      long had = (long) EIGHT.get(dense, at);
      long gains = (added | TOP_BITS) - had;
      long notLess = gains & TOP_BITS;
      EIGHT.set(dense, at, had + (gains & (notLess - (notLess >>> 7))));
    }
  }

  /// One list of the different coupons in some lists, or null if those are over [#MAX_COUPONS].
  ///
  /// @param coupons in all the lists. None is 0, so that marks a free slot.
  private static @Nullable ByteBuffer distinctAmong(List<ByteBuffer> lists, int coupons) {
    int most = Math.clamp(coupons, 1, MAX_COUPONS);
    var table = new int[4 * Integer.highestOneBit(most)];
    // Of a header, only its length is read.
    ByteBuffer distinct =
        ByteBuffer.allocate(Integer.BYTES * (1 + most)).order(ByteOrder.LITTLE_ENDIAN).putInt(1);
    for (ByteBuffer list : lists) {
      for (int at = headerBytes(list); at < list.limit(); at += Integer.BYTES) {
        int coupon = list.getInt(at);
        int slot = coupon & (table.length - 1);
        while (table[slot] != 0 && table[slot] != coupon) {
          slot = (slot + 1) & (table.length - 1);
        }
        if (table[slot] == 0) {
          if (!distinct.hasRemaining()) {
            return null;
          }
          table[slot] = coupon;
          distinct.putInt(coupon);
        }
      }
    }
    return distinct.flip();
  }

  private static boolean isDense(ByteBuffer sketch) {
    return headerBytes(sketch) == DENSE_HEADER_BYTES;
  }

  private static int couponsIn(ByteBuffer list) {
    return (list.limit() - headerBytes(list)) / Integer.BYTES;
  }

  private static int headerBytes(ByteBuffer sketch) {
    return sketch.get(0) * Integer.BYTES;
  }

  private static byte[] denseHeader() {
    var sketch = new HllSketch(Tally.PRECISION, TgtHllType.HLL_8);
    LongStream.range(0, 2L * MAX_COUPONS).forEach(sketch::update);
    return Arrays.copyOf(sketch.toCompactByteArray(), DENSE_HEADER_BYTES);
  }
}
