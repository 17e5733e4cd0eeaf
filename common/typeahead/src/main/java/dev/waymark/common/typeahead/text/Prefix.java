package dev.waymark.common.typeahead.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/// What someone has typed so far. Unlike a query it may be empty, and keeps a trailing space.
public final class Prefix {
  private final String text;

  private Prefix(String text) {
    this.text = text;
  }

  public static Prefix of(String typed) {
    return new Prefix(typed.length() > Query.MAX_TYPED_LENGTH ? typed : Normaliser.display(typed));
  }

  public String text() {
    return text;
  }

  /// Whether this is longer than any query, and so has no suggestions.
  public boolean isTooLong() {
    return Query.isTooLong(text);
  }

  /// A query matches when [Query#key] starts with these bytes.
  public byte[] key() {
    return Normaliser.key(text).getBytes(UTF_8);
  }
}
