package dev.waymark.search.crawling;

import static java.util.Objects.requireNonNull;

import dev.waymark.search.content.Addresses;
import okhttp3.HttpUrl;

/// A URL of a crawl's frontier.
///
/// @param depth in links from a seed; redirects do not count
/// @param staleness see [Traps]
/// @param attempts how often it has been asked for in vain
record Lead(HttpUrl url, boolean isSitemap, int depth, int staleness, int attempts) {
  static Lead page(HttpUrl url, int depth) {
    return new Lead(url, /* isSitemap= */ false, depth, 0, 0);
  }

  static Lead sitemap(HttpUrl url, int depth) {
    return new Lead(url, /* isSitemap= */ true, depth, 0, 0);
  }

  long id() {
    return Addresses.idOf(url);
  }

  HttpUrl origin() {
    return requireNonNull(url.resolve("/"));
  }

  Lead redirectedTo(HttpUrl target) {
    return new Lead(target, isSitemap, depth, staleness + Traps.REDIRECT_COST, 0);
  }
}
