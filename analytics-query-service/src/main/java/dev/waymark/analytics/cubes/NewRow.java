package dev.waymark.analytics.cubes;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;
import org.apache.datasketches.hll.TgtHllType;
import org.jspecify.annotations.Nullable;

/// A row of a cube that is being counted, to be stored.
sealed class NewRow extends Tally permits CubeCounter.Slot {
  private final @Nullable HllUnion[] sketches = new HllUnion[Measure.SKETCHED.size()];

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
    HllUnion union = sketches[measure.place()];
    return union == null ? new byte[0] : union.getResult(TgtHllType.HLL_6).toCompactByteArray();
  }
}
