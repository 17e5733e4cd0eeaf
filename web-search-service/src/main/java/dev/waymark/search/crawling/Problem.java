package dev.waymark.search.crawling;

import okhttp3.HttpUrl;

/// Why a URL is not in the index.
///
/// @param kind `error` if something is wrong, `skipped` if it is left out on purpose
record Problem(String url, String kind, String reason) {
  static final String ERROR = "error";

  static Problem error(HttpUrl url, String reason) {
    return new Problem(url.toString(), ERROR, reason);
  }

  static Problem skipped(HttpUrl url, String reason) {
    return new Problem(url.toString(), "skipped", reason);
  }
}
