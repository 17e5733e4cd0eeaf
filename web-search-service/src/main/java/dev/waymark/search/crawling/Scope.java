package dev.waymark.search.crawling;

import static java.util.stream.Collectors.toSet;

import dev.waymark.search.content.Addresses;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import okhttp3.HttpUrl;

/// Which URLs belong to a crawl.
final class Scope {
  /// Not worth a request to find out that they are no pages.
  private static final Set<String> OTHER_FILES =
      Set.of(
          "7z", "apk", "avi", "avif", "bmp", "bz2", "css", "deb", "dmg", "doc", "docx", "eot",
          "exe", "gif", "gz", "ico", "iso", "jar", "jpeg", "jpg", "mov", "mp3", "mp4", "msi", "ogg",
          "png", "ppt", "pptx", "rar", "rpm", "svg", "tar", "tgz", "tif", "tiff", "ttf", "wav",
          "webm", "webp", "woff", "woff2", "xls", "xlsx", "xz", "zip");

  private final CrawlPlan plan;
  private final Set<String> hosts;

  Scope(CrawlPlan plan) {
    this.plan = plan;
    hosts = plan.seeds().stream().map(HttpUrl::get).map(Addresses::hostOf).collect(toSet());
  }

  boolean hasHostOf(HttpUrl url) {
    return hosts.contains(Addresses.hostOf(url));
  }

  /// Whether it is a page to index.
  boolean wants(HttpUrl url) {
    String name = url.encodedPathSegments().getLast();
    return hasHostOf(url)
        && !(name.contains(".")
            && OTHER_FILES.contains(
                name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)))
        && (plan.include().isEmpty() || matchesAny(plan.include(), url))
        && !matchesAny(plan.exclude(), url);
  }

  private static boolean matchesAny(List<String> patterns, HttpUrl url) {
    return patterns.stream()
        .anyMatch(pattern -> matches(pattern, url.toString()) || matches(pattern, readable(url)));
  }

  /// With its path as people write it, not percent-encoded.
  private static String readable(HttpUrl url) {
    return url.toString().replace(url.encodedPath(), "/" + String.join("/", url.pathSegments()));
  }

  /// As in robots.txt, `*` is any text and a final `$` is the end. Each piece is looked for once,
  /// so no pattern is slow.
  static boolean matches(String pattern, String url) {
    boolean toEnd = pattern.endsWith("$");
    String[] pieces = pattern.substring(0, pattern.length() - (toEnd ? 1 : 0)).split("\\*", -1);
    boolean fromStart =
        pattern.startsWith("/") || pattern.startsWith("http://") || pattern.startsWith("https://");
    int at = pattern.startsWith("/") ? url.indexOf('/', "https://".length()) : 0;
    for (int index = 0; index < pieces.length; index++) {
      String piece = pieces[index];
      int found =
          toEnd && index == pieces.length - 1
              ? (url.endsWith(piece) ? url.length() - piece.length() : -1)
              : url.indexOf(piece, at);
      if (found < at || (index == 0 && fromStart && found != at)) {
        return false;
      }
      at = found + piece.length();
    }
    return true;
  }
}
