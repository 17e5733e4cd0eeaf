package dev.waymark.search.serving;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.lean.Parameters;
import dev.waymark.search.ranking.Search;
import dev.waymark.search.text.Language;
import org.jspecify.annotations.Nullable;

/// What is asked of a site's index.
///
/// @param language null for pages in any
record SearchRequest(String text, @Nullable Language language, int offset, int size) {
  private static final int DEFAULT_SIZE = 10;
  private static final int MAX_SIZE = 100;

  static SearchRequest of(Parameters parameters) {
    int size = parameters.wholeNumber("size", 0, MAX_SIZE, DEFAULT_SIZE);
    return new SearchRequest(
        requireNonNullElse(parameters.text("q"), ""),
        languageOf(parameters.text("lang")),
        parameters.wholeNumber("offset", 0, Search.MAX_RESULTS - size, 0),
        size);
  }

  static @Nullable Language languageOf(@Nullable String tag) {
    return tag == null || tag.isBlank()
        ? null
        : Language.parse(tag)
            .orElseThrow(() ->
                new InvalidInputException("lang", "must be a language's code, like de or pt-BR"));
  }
}
