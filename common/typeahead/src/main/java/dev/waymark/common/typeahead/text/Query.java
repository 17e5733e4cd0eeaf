package dev.waymark.common.typeahead.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/// A query as it is stored: normalised, not empty, and at most [#MAX_LENGTH] characters long.
public final class Query {
  /// In code points.
  public static final int MAX_LENGTH = 50;

  /// The most bytes that UTF-8 needs for a query's text, or for its key.
  public static final int MAX_BYTES = 4 * MAX_LENGTH;

  /// Longer text is not looked at, since normalising a run of accents takes quadratic time.
  static final int MAX_TYPED_LENGTH = 20 * MAX_LENGTH;

  /// What [#parse] made of some text.
  public sealed interface Parsed {
    record Valid(Query query) implements Parsed {}

    record Blank() implements Parsed {}

    record TooLong() implements Parsed {}
  }

  private final String text;

  private Query(String text) {
    this.text = text;
  }

  public static Parsed parse(String typed) {
    if (typed.length() > MAX_TYPED_LENGTH) {
      return new Parsed.TooLong();
    }
    String text = Normaliser.display(typed).stripTrailing();
    if (text.isEmpty()) {
      return new Parsed.Blank();
    }
    return isTooLong(text) ? new Parsed.TooLong() : new Parsed.Valid(new Query(text));
  }

  /// The query for text that is known to make one.
  public static Query of(String typed) {
    if (parse(typed) instanceof Parsed.Valid(Query query)) {
      return query;
    }
    throw new IllegalArgumentException("A query has 1 to " + MAX_LENGTH + " characters: " + typed);
  }

  /// Reads back what [#utf8] gave.
  public static Query stored(byte[] bytes, int offset, int length) {
    return new Query(new String(bytes, offset, length, UTF_8));
  }

  /// Reads back what [#writeTo] wrote.
  public static Query readFrom(ByteBuffer buffer) {
    var text = new byte[Byte.toUnsignedInt(buffer.get())];
    buffer.get(text);
    return stored(text, 0, text.length);
  }

  /// Writes one byte of length, then the text.
  public ByteBuffer writeTo(ByteBuffer buffer) {
    byte[] bytes = utf8();
    return buffer.put((byte) bytes.length).put(bytes);
  }

  static boolean isTooLong(String text) {
    return text.length() > MAX_LENGTH && text.codePointCount(0, text.length()) > MAX_LENGTH;
  }

  public String text() {
    return text;
  }

  public byte[] utf8() {
    return text.getBytes(UTF_8);
  }

  /// The UTF-8 bytes that prefixes are matched against. They hold no zero byte.
  public byte[] key() {
    return Normaliser.key(text).getBytes(UTF_8);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Query query && text.equals(query.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
