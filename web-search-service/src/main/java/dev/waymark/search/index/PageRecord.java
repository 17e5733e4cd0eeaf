package dev.waymark.search.index;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.RandomAccessInput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.jspecify.annotations.Nullable;

/// All that it takes to rank one page and show it: the forward index of Brin and Page (1998).
///
/// | Part | Holds |
/// |---|---|
/// | Head | The number of terms, the words in the title, the length, and the bytes of the label |
/// | Table | For each term and name a `long`: 38 bits of its hash, and where its hits begin |
/// | Hits | See [Hits] |
/// | Label | The URL, title and attributes |
/// | Text | The body, as UTF-8 |
///
/// The table is sorted and hashes are spread evenly, so a term lies within a few places of where
/// its hash says. In a page of a thousand terms, one lookup in 270 million takes one for another.
/// That can change a score or a highlight, but not which pages match.
public final class PageRecord {
  private static final int TERMS = 0;
  private static final int TITLE_WORDS = 4;
  private static final int LENGTH = 8;
  private static final int LABEL_BYTES = 12;
  private static final int TABLE = 16;

  /// Enough for the hits of the longest text in any script.
  private static final int OFFSET_BITS = 25;

  private static final long OFFSET_MASK = (1L << OFFSET_BITS) - 1;

  /// What a term or a name is looked up by. Its bits are never negative, and the lowest are zero.
  public record Key(long bits) {
    public static Key ofTerm(BytesRef term) {
      return of(term, 0);
    }

    public static Key ofName(BytesRef name) {
      return of(name, 1);
    }

    private static Key of(BytesRef text, int seed) {
      long hash = StringHelper.murmurhash3_x64_128(text.bytes, text.offset, text.length, seed)[0];
      return new Key((hash >>> 1) & ~OFFSET_MASK);
    }
  }

  /// What a result shows besides its snippet.
  public record Label(String url, String title, @Nullable String attributes) {}

  private final RandomAccessInput file;
  private final long start;
  private final long end;
  private final int terms;

  PageRecord(RandomAccessInput file, long start, long end) throws IOException {
    this.file = file;
    this.start = start;
    this.end = end;
    terms = file.readInt(start + TERMS);
  }

  /// @param names each with its frequency in [Schema#NAMES]
  static byte[] write(
      Map<String, Hits.Builder> terms,
      Map<String, Integer> names,
      int titleWords,
      Label label,
      String text)
      throws IOException {
    record Entry(Key key, Hits.Builder hits) {}
    var entries = new ArrayList<Entry>();
    terms.forEach((term, hits) -> entries.add(new Entry(Key.ofTerm(new BytesRef(term)), hits)));
    names.forEach((name, frequency) ->
        entries.add(
            new Entry(Key.ofName(new BytesRef(name)), new Hits.Builder().weigh(frequency))));
    entries.sort(Comparator.comparingLong(entry -> entry.key.bits));

    var labelBytes = new ByteBuffersDataOutput();
    labelBytes.writeString(label.url);
    labelBytes.writeString(label.title);
    labelBytes.writeString(requireNonNullElse(label.attributes, ""));

    var out = new ByteBuffersDataOutput();
    out.writeInt(entries.size());
    out.writeInt(titleWords);
    out.writeInt(terms.values().stream().mapToInt(Hits.Builder::frequency).sum());
    out.writeInt(Math.toIntExact(labelBytes.size()));
    var hits = new ByteBuffersDataOutput();
    for (Entry entry : entries) {
      out.writeLong(entry.key.bits | hits.size());
      entry.hits.writeTo(hits);
    }
    out.writeLong((Long.MAX_VALUE & ~OFFSET_MASK) | hits.size()); // Where the last ones end.
    hits.copyTo(out);
    labelBytes.copyTo(out);
    out.writeBytes(text.getBytes(UTF_8));
    return out.toArrayCopy();
  }

  public int titleWords() throws IOException {
    return file.readInt(start + TITLE_WORDS);
  }

  /// The sum of its terms' weighted frequencies.
  public int length() throws IOException {
    return file.readInt(start + LENGTH);
  }

  /// The hits of the first of some terms that the page has, or else none.
  public Hits hitsOf(List<Key> keys) throws IOException {
    for (Key key : keys) {
      int place = placeOf(key);
      if (place < terms && (entry(place) & ~OFFSET_MASK) == key.bits) {
        return new Hits(read(startOf(place), startOf(place + 1)));
      }
    }
    return Hits.NONE;
  }

  /// The first entry that is not less than the key.
  private int placeOf(Key key) throws IOException {
    int place = (int) Math.multiplyHigh(key.bits, 2L * terms);
    while (place > 0 && entry(place - 1) >= key.bits) {
      place--;
    }
    while (entry(place) < key.bits) {
      place++;
    }
    return place;
  }

  public Label label() throws IOException {
    var in = new ByteArrayDataInput(read(startOf(terms), textStart()));
    String url = in.readString();
    String title = in.readString();
    String attributes = in.readString();
    return new Label(url, title, attributes.isEmpty() ? null : attributes);
  }

  /// A range of the body's UTF-8, or less if that ends sooner.
  public byte[] text(int from, int to) throws IOException {
    long text = textStart();
    return read(Math.min(text + from, end), Math.min(text + to, end));
  }

  byte[] whole() throws IOException {
    return read(start, end);
  }

  private long textStart() throws IOException {
    return startOf(terms) + file.readInt(start + LABEL_BYTES);
  }

  private long entry(int place) throws IOException {
    return file.readLong(start + TABLE + (long) Long.BYTES * place);
  }

  private long startOf(int place) throws IOException {
    return start + TABLE + Long.BYTES * (terms + 1L) + (entry(place) & OFFSET_MASK);
  }

  private byte[] read(long from, long to) throws IOException {
    var part = new byte[(int) (to - from)];
    file.readBytes(from, part, 0, part.length);
    return part;
  }
}
