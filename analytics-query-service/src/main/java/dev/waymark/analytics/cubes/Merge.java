package dev.waymark.analytics.cubes;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
final class Merge {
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

  /// All the sketches so far, for as long as they may have few enough coupons to count.
  private @Nullable List<ByteBuffer> lists = new ArrayList<>();

  private int coupons;

  /// A dense sketch of a byte for each register, once there are too many coupons to be sure of
  /// that.
  private byte @Nullable [] image;

  private int registersInUse;

  /// @param sketch compact, and `HLL_6` if it is dense
  void add(ByteBuffer sketch) {
    sketch.order(ByteOrder.LITTLE_ENDIAN);
    if (headerBytes(sketch) == DENSE_HEADER_BYTES) {
      addRegisters(sketch, image());
      lists = null;
      return;
    }
    coupons += image == null ? (sketch.limit() - headerBytes(sketch)) / Integer.BYTES : 0;
    if (image != null || coupons > MAX_COUPONS) {
      addCoupons(sketch, image());
    }
    if (lists != null) {
      lists.add(sketch);
      lists = registersInUse > MAX_COUPONS ? null : lists;
    }
  }

  double estimate() {
    if (lists != null) {
      long distinct = lists.stream().flatMapToInt(Merge::couponsOf).distinct().count();
      if (distinct <= MAX_COUPONS) {
        return (double) distinct;
      }
    }
    byte[] dense = image();
    long powers = 0;
    int zeros = 0;
    for (int at = DENSE_HEADER_BYTES; at < dense.length; at++) {
      powers += 1L << FRACTION_BITS >>> dense[at];
      zeros += (dense[at] - 1) >>> 31;
    }
    ByteBuffer.wrap(dense)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putDouble(POWER_SUM_OFFSET, Math.scalb((double) powers, -FRACTION_BITS))
        .putInt(ZEROS_OFFSET, zeros);
    return HllSketch.wrap(MemorySegment.ofArray(dense)).getCompositeEstimate();
  }

  private byte[] image() {
    byte[] dense = image;
    if (dense == null) {
      dense = Arrays.copyOf(DENSE_HEADER, DENSE_HEADER_BYTES + REGISTERS);
      image = dense;
      for (ByteBuffer list : requireNonNull(lists)) {
        addCoupons(list, dense);
      }
    }
    return dense;
  }

  private void addCoupons(ByteBuffer list, byte[] dense) {
    int taken = 0;
    for (int at = headerBytes(list); at < list.limit(); at += Integer.BYTES) {
      int coupon = list.getInt(at);
      int register = DENSE_HEADER_BYTES + (coupon & (REGISTERS - 1));
      taken += (dense[register] - 1) >>> 31;
      dense[register] = (byte) Math.max(dense[register], coupon >>> COUPON_HASH_BITS);
    }
    registersInUse += taken;
  }

  /// Three bytes hold four registers.
  private static void addRegisters(ByteBuffer sketch, byte[] dense) {
    for (int from = DENSE_HEADER_BYTES, to = DENSE_HEADER_BYTES;
        to < dense.length;
        from += 3, to += 4) {
      int four = sketch.getInt(from);
      for (int index = 0; index < 4; index++) {
        dense[to + index] = (byte) Math.max(dense[to + index], (four >>> (6 * index)) & 0x3f);
      }
    }
  }

  private static IntStream couponsOf(ByteBuffer list) {
    return IntStream.range(headerBytes(list) / Integer.BYTES, list.limit() / Integer.BYTES)
        .map(index -> list.getInt(index * Integer.BYTES));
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
