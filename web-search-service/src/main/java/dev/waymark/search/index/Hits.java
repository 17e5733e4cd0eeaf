package dev.waymark.search.index;

import java.io.IOException;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.ArrayUtil;

/// Where one term stands in one page.
///
/// It is stored as numbers of variable length: the frequency, how many positions there are and how
/// many of them are the title's, each position less the one before, and then for each in the body
/// its start less the one before, and its length. Ranking reads only as far as the positions.
public final class Hits {
  /// Of a term's occurrences in a page, only the first so many are kept.
  public static final int MAX_KEPT = 256;

  /// Those of a term that the page does not have.
  static final Hits NONE = new Hits(new byte[3]);

  private final byte[] packed;
  private final int frequency;
  private final int kept;
  private final int inTitle;
  private final int positionsStart;

  Hits(byte[] packed) {
    this.packed = packed;
    var in = new ByteArrayDataInput(packed);
    frequency = in.readVInt();
    kept = in.readVInt();
    inTitle = in.readVInt();
    positionsStart = in.getPosition();
  }

  /// Weighted by where the term occurs, as in [Schema#WEIGHTED].
  public int frequency() {
    return frequency;
  }

  public boolean isInTitle() {
    return inTitle > 0;
  }

  /// In the title and then the body, as in [Schema#POSITIONS].
  public int[] positions() {
    var in = new ByteArrayDataInput(packed);
    in.setPosition(positionsStart);
    var positions = new int[kept];
    int position = 0;
    for (int hit = 0; hit < kept; hit++) {
      position += in.readVInt();
      positions[hit] = position;
    }
    return positions;
  }

  /// For each occurrence in the body, its start and then its end in the text's UTF-8.
  public int[] spans() {
    int at = positionsStart;
    for (int left = kept; left > 0; at++) {
      left -= packed[at] >= 0 ? 1 : 0; // Only a number's last byte lacks the highest bit.
    }
    var in = new ByteArrayDataInput(packed);
    in.setPosition(at);
    var spans = new int[2 * (kept - inTitle)];
    int start = 0;
    for (int hit = 0; hit < spans.length; hit += 2) {
      start += in.readVInt();
      spans[hit] = start;
      spans[hit + 1] = start + in.readVInt();
    }
    return spans;
  }

  /// Is given a term's occurrences in their order.
  static final class Builder {
    private static final int WIDTH = 3;

    private double weight;
    private int[] occurrences = new int[WIDTH];
    private int kept;
    private int inTitle;

    Builder weigh(double more) {
      weight += more;
      return this;
    }

    /// @param start ignored for the title, as is the end
    void add(int position, int start, int end) {
      if (kept < MAX_KEPT) {
        int at = WIDTH * kept++;
        occurrences = ArrayUtil.grow(occurrences, at + WIDTH);
        occurrences[at] = position;
        occurrences[at + 1] = start;
        occurrences[at + 2] = end;
        inTitle += position < Schema.BODY_START ? 1 : 0;
      }
    }

    int frequency() {
      return (int) Math.round(weight);
    }

    void writeTo(DataOutput out) throws IOException {
      out.writeVInt(frequency());
      out.writeVInt(kept);
      out.writeVInt(inTitle);
      int position = 0;
      for (int at = 0; at < WIDTH * kept; at += WIDTH) {
        out.writeVInt(occurrences[at] - position);
        position = occurrences[at];
      }
      int start = 0;
      for (int at = WIDTH * inTitle; at < WIDTH * kept; at += WIDTH) {
        out.writeVInt(occurrences[at + 1] - start);
        start = occurrences[at + 1];
        out.writeVInt(occurrences[at + 2] - start);
      }
    }
  }
}
