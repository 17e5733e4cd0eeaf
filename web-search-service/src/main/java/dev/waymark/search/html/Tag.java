package dev.waymark.search.html;

import java.util.HashMap;
import java.util.Map;

/// A kind of element, and how it is read.
///
/// @param traits a set of this class's constants
record Tag(String name, int traits) {
  /// It stands on lines of its own, and the end tag of an inline element does not end it.
  static final int BLOCK = 1;

  static final int HEADING = 1 << 1;

  /// It has no content, and no end tag.
  static final int VOID = 1 << 2;

  /// It holds no markup, but code that is not shown.
  static final int CODE = 1 << 3;

  /// It holds no markup, but text.
  static final int PLAIN = 1 << 4;

  /// It does not begin the body.
  static final int METADATA = 1 << 5;

  /// A tag within it ends nothing outside it.
  static final int SCOPE = 1 << 6;

  /// It means nothing outside a table.
  static final int TABLE_PART = 1 << 7;

  /// It holds XML, in which `/>` ends an element.
  static final int FOREIGN = 1 << 8;

  private static final Map<String, Tag> KNOWN = new HashMap<>();

  static {
    give(
        BLOCK,
        "address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form header hgroup hr");
    give(BLOCK, "legend li listing main menu nav ol p pre search section summary table ul xmp");
    give(BLOCK | HEADING, "h1 h2 h3 h4 h5 h6");
    give(BLOCK | TABLE_PART, "caption col colgroup tbody td tfoot th thead tr");
    give(
        VOID,
        "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr");
    give(CODE, "iframe noembed noframes script style");
    give(PLAIN, "textarea title xmp");
    give(METADATA, "base basefont bgsound link meta noframes noscript script style template title");
    give(SCOPE, "applet caption marquee object table td template th");
    give(FOREIGN, "math svg");
    give(0, "a b body code em head html i span strong");
  }

  private static void give(int traits, String names) {
    for (String name : names.split(" ", -1)) {
      KNOWN.put(name, new Tag(name, of(name).traits | traits));
    }
  }

  /// @param name in lower case
  static Tag of(String name) {
    Tag known = KNOWN.get(name);
    return known == null ? new Tag(name, 0) : known;
  }

  /// Whether it has any of some traits.
  boolean is(int some) {
    return (traits & some) != 0;
  }
}
