package dev.waymark.search.content;

import dev.waymark.search.text.Language;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// What is read from a page.
///
/// @param headings in order; they are in the text too
/// @param text with a line for each block, and without navigation
/// @param links each pair of target and text once, those in the navigation included
public record Content(
    String title,
    List<String> headings,
    String text,
    Language language,
    List<Link> links,
    Directives directives,
    @Nullable String attributes) {
  /// Anything beyond so many characters of a page is not read.
  public static final int MAX_TEXT_LENGTH = 1_000_000;

  static final int MAX_TITLE_LENGTH = 300;

  /// A link, whose text may be empty.
  public record Link(HttpUrl target, String text) {}

  /// What a page asks of search engines.
  ///
  /// @param canonical the page that stands for this one
  /// @param refresh where it sends browsers at once
  public record Directives(boolean index, @Nullable HttpUrl canonical, @Nullable HttpUrl refresh) {
    static final Directives NONE = new Directives(/* index= */ true, null, null);
  }

  /// A page without a title goes by its first heading, or its first line.
  public Content {
    if (title.isEmpty()) {
      title =
          Lines.one(
              headings.isEmpty() ? text.lines().findFirst().orElse("") : headings.getFirst(),
              MAX_TITLE_LENGTH / 3);
    }
  }

  /// Equal for pages that read the same.
  public long fingerprint() {
    return Checksums.of(title + '\0' + text);
  }
}
