package dev.waymark.analytics.cubes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.Random;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;
import org.apache.datasketches.hll.TgtHllType;
import org.junit.jupiter.api.Test;

class MergeTest {
  @Test
  void itEstimatesWhatDataSketchesOwnUnionDoes() {
    var random = new Random(11);
    for (int trial = 0; trial < 600; trial++) {
      int population = (int) Math.pow(60_000, random.nextDouble());
      long salt = random.nextLong();
      var union = new HllUnion(Tally.PRECISION);
      var merge = new Merge();
      for (int left = 1 + random.nextInt(trial % 50 == 0 ? 150 : 12); left > 0; left--) {
        var sketch = new HllSketch(Tally.PRECISION, TgtHllType.HLL_6);
        random
            .longs((long) Math.pow(population, random.nextDouble(0.6, 1)), 0, population)
            .forEach(member -> sketch.update(member + salt));
        union.update(sketch);
        merge.add(ByteBuffer.wrap(sketch.toCompactByteArray()));
        if (random.nextInt(4) == 0 && trial % 50 != 0) {
          merge.settle();
        }
      }

      assertThat(merge.estimate())
          .as("trial %d", trial)
          .isCloseTo(union.getCompositeEstimate(), within(0.05));
    }
  }
}
