package dev.waymark.search.serving;

import dev.waymark.common.site.SiteId;
import dev.waymark.search.content.Addresses;
import dev.waymark.search.index.Index;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// All that a site's answers depend on.
///
/// @param index null before the first build
/// @param pins by [Pin#keyOf]
record Snapshot(Edition edition, @Nullable Index index, Map<String, List<Pin.Link>> pins) {
  /// Answers are the same for as long as this is.
  ///
  /// @param repairs how often this instance has found its files damaged, and may have answered from
  ///   them
  record Edition(SiteId site, long version, long pinRevision, int repairs) {}

  /// Lucene's number for a page, if it is indexed.
  OptionalInt documentOf(long id) throws IOException {
    return index == null ? OptionalInt.empty() : index.documentOf(id);
  }

  /// The same for a URL as someone gives it, perhaps with a fragment or a campaign's parameters.
  OptionalInt documentAt(HttpUrl url) throws IOException {
    OptionalInt exact = documentOf(Addresses.idOf(url));
    return exact.isPresent() ? exact : documentOf(Addresses.idOf(Addresses.pageOf(url)));
  }

  List<Pin.Link> pinsFor(String query) {
    return pins.isEmpty() ? List.of() : pins.getOrDefault(Pin.keyOf(query), List.of());
  }
}
