package dev.waymark.search.repository;

import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/// What a server said of a page's version, with which to ask whether it has changed.
public record Validators(@Nullable String etag, @Nullable String lastModified) {
  static final Validators NONE = new Validators(null, null);

  private static final int MAX_LENGTH = 500;

  public static Validators of(Headers response) {
    return new Validators(usable(response.get("ETag")), usable(response.get("Last-Modified")));
  }

  private static @Nullable String usable(@Nullable String value) {
    return value != null && value.length() <= MAX_LENGTH && WarcRecords.isPrintable(value)
        ? value
        : null;
  }

  public Headers asConditions() {
    var conditions = new Headers.Builder();
    if (etag != null) {
      conditions.add("If-None-Match", etag);
    }
    if (lastModified != null) {
      conditions.add("If-Modified-Since", lastModified);
    }
    return conditions.build();
  }
}
