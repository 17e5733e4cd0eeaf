package dev.waymark.analytics.cubes;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;
import org.apache.datasketches.hll.TgtHllType;
import org.jspecify.annotations.Nullable;

/// A row of a cube that is being counted, to be stored.
///
/// Tens of thousands are counted at once, so a row's sketches are seldom in the processor's cache,
/// and reaching one takes five loads from memory. New members therefore wait in one array, and go
/// into each sketch a hundred or so at a time.
sealed class NewRow extends Tally permits CubeCounter.Slot {
  private static final int WIDTH = 3;
  private static final int MAX_WAITING = 128 * WIDTH;

  private final @Nullable HllUnion[] sketches = new HllUnion[Measure.SKETCHED.size()];

  /// The arguments of each call of [#enter].
  private long[] waiting = new long[WIDTH];

  private int filled;

  /// @param memberships a bit for each of [Measure#SKETCHED] that gains this client or this session
  void enter(long client, long session, int memberships) {
    if (filled == MAX_WAITING) {
      admitWaiting();
    } else if (filled == waiting.length) {
      waiting = Arrays.copyOf(waiting, 2 * filled);
    }
    waiting[filled++] = memberships;
    waiting[filled++] = client;
    waiting[filled++] = session;
  }

  private void admitWaiting() {
    for (Measure measure : Measure.SKETCHED) {
      long bit = 1L << measure.place();
      int member = measure.kind() == Measure.Kind.CLIENTS ? 1 : 2;
      for (int at = 0; at < filled; at += WIDTH) {
        if ((waiting[at] & bit) != 0) {
          unionOf(measure).update(waiting[at + member]);
        }
      }
    }
    filled = 0;
  }

  @Override
  void merge(Measure measure, ByteBuffer sketch) {
    unionOf(measure).update(HllSketch.wrap(MemorySegment.ofBuffer(sketch)));
  }

  HllUnion unionOf(Measure measure) {
    HllUnion union = sketches[measure.place()];
    if (union == null) {
      union = new HllUnion(PRECISION);
      sketches[measure.place()] = union;
    }
    return union;
  }

  Cell toCell(List<String> key) {
    return new Cell(key, counts, amounts);
  }

  /// At most 12 KB.
  byte[] sketchOf(Measure measure) {
    admitWaiting();
    HllUnion union = sketches[measure.place()];
    return union == null ? new byte[0] : union.getResult(TgtHllType.HLL_6).toCompactByteArray();
  }
}
