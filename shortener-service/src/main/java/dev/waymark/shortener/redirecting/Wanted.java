package dev.waymark.shortener.redirecting;

import dev.waymark.common.web.directory.ShortLinkPaths;
import dev.waymark.common.web.directory.Site;
import dev.waymark.shortener.links.Address;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The link that a request asks for.
///
/// @param path percent-decoded
/// @param home the site whose short domain the host is, if any
record Wanted(String path, String domain, @Nullable Site home) {
  /// What sticks to a link that is pasted from a sentence, from Markdown or from HTML.
  private static final String PUNCTUATION = ".,;:!?)]}>\"'*/ \u00a0\u200b…”’»。、）";

  String code() {
    return path.substring(isPrefixed() ? ShortLinkPaths.PREFIX.length() : 1);
  }

  /// What else may be meant if no link has the code, the likeliest first.
  Stream<String> otherCodes() {
    String code = code();
    int end = code.length();
    while (end > 0 && PUNCTUATION.indexOf(code.charAt(end - 1)) >= 0) {
      end--;
    }
    return Stream.of(
            home == null ? code : path.substring(1),
            code.substring(0, Math.max(end, code.length() - 1)),
            code.substring(0, end))
        .distinct()
        .filter(other -> !other.equals(code));
  }

  /// Of the links with one code, that of this domain, else the one for any host. Without the
  /// prefix, a site's domain leads only to that site's links.
  Optional<Target> choose(List<Target> targets) {
    Target general = null;
    for (Target target : targets) {
      boolean atHome = home != null && home.id().value() == target.site();
      if (target.domain().equals(Address.ANY_HOST)) {
        general = atHome || isPrefixed() ? target : null;
      } else if (atHome && target.domain().equals(domain)) {
        return Optional.of(target);
      }
    }
    return Optional.ofNullable(general);
  }

  private boolean isPrefixed() {
    return path.startsWith(ShortLinkPaths.PREFIX);
  }
}
