package dev.waymark.analytics.cubes;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// One measure's sketch for each row of a cube's part. They are stored one after the other, each
/// after its length, which is 0 for an empty one, and are read where they lie.
final class Sketches {
  private final byte[] bytes;
  private final int[] starts;

  Sketches(byte[] stored) {
    bytes = stored;
    IntStream.Builder found = IntStream.builder();
    for (ByteBuffer in = ByteBuffer.wrap(stored); in.hasRemaining(); ) {
      found.add(in.position());
      int length = in.getInt();
      in.position(in.position() + length);
    }
    starts = found.add(stored.length).build().toArray();
  }

  static byte[] encode(Collection<NewRow> tallies, Measure measure) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    for (NewRow tally : tallies) {
      byte[] sketch = tally.sketchOf(measure);
      out.writeInt(sketch.length);
      out.write(sketch);
    }
    return bytes.toByteArray();
  }

  /// Null if the row has nobody.
  @Nullable ByteBuffer of(int row) {
    int start = starts[row] + Integer.BYTES;
    return start == starts[row + 1]
        ? null
        : ByteBuffer.wrap(bytes).slice(start, starts[row + 1] - start);
  }
}
