package dev.waymark.geo.search;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import dev.waymark.common.places.published.Status;
import dev.waymark.common.typeahead.text.Words;
import org.jspecify.annotations.Nullable;

/// What a business must be to match. What is null lets all through.
///
/// @param type as [#foldType] gives it
/// @param name as [#foldName] gives it
public record Filters(
    @Nullable String type,
    @Nullable Status status,
    boolean mustBeOpen,
    @Nullable Double minRating,
    @Nullable String name) {
  public static final Filters NONE = new Filters(null, null, false, null, null);

  public static String foldType(String type) {
    return UCharacter.foldCase(Normalizer2.getNFKCInstance().normalize(type), true);
  }

  /// Each word with a space before it, so that finding one such text in another matches from the
  /// start of a word.
  public static String foldName(String name) {
    return Words.in(name).stream().map(word -> " " + word).collect(joining());
  }
}
