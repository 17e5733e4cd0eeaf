package dev.waymark.search.index;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/// The text of a segment's pages, as uncompressed UTF-8 in which a snippet is found by its offsets.
///
/// Lucene copies a value whole, into a buffer as long as the segment's longest. So a text is kept
/// in parts of growing size, and a snippet near its start does not pay for the rest.
public final class Bodies {
  private static final int[] BOUNDS = {
    0, 4 << 10, 16 << 10, 64 << 10, 256 << 10, Integer.MAX_VALUE
  };
  private static final String[] FIELDS =
      IntStream.range(1, BOUNDS.length).mapToObj(part -> "body" + part).toArray(String[]::new);

  private final LeafReader segment;
  private final @Nullable BinaryDocValues[] parts = new BinaryDocValues[FIELDS.length];

  public Bodies(LeafReader segment) {
    this.segment = segment;
  }

  static Stream<BinaryDocValuesField> fieldsOf(byte[] text) {
    return IntStream.range(0, FIELDS.length)
        .filter(part -> BOUNDS[part] < text.length)
        .mapToObj(part ->
            new BinaryDocValuesField(
                FIELDS[part],
                new BytesRef(
                    text, BOUNDS[part], Math.min(BOUNDS[part + 1], text.length) - BOUNDS[part])));
  }

  /// A range of a page's text, or less if that ends sooner. Pages are asked for in their order.
  public byte[] read(int document, int from, int to) throws IOException {
    var bytes = new ByteArrayOutputStream(to - from);
    for (int part = 0; BOUNDS[part] < to; part++) {
      if (from >= BOUNDS[part + 1]) {
        continue;
      }
      BinaryDocValues values =
          parts[part] != null ? parts[part] : DocValues.getBinary(segment, FIELDS[part]);
      parts[part] = values;
      if (requireNonNull(values).advanceExact(document)) {
        BytesRef value = values.binaryValue();
        int start = Math.clamp(from - BOUNDS[part], 0, value.length);
        bytes.write(
            value.bytes, value.offset + start, Math.min(to - BOUNDS[part], value.length) - start);
      }
    }
    return bytes.toByteArray();
  }
}
