package dev.waymark.search.fetching;

import java.net.HttpURLConnection;
import java.util.Set;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// A server's answer.
///
/// @param body empty unless the status is 200 and the body was wanted
/// @param isCut whether the body went on past the limit
/// @param release lets the next [large body][LargeBodies] in
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Reply(
    HttpUrl url, int status, Headers headers, byte[] body, boolean isCut, Runnable release)
    implements AutoCloseable {
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final int UNAVAILABLE_FOR_LEGAL_REASONS = 451;

  Reply(HttpUrl url, int status, Headers headers, byte[] body, boolean isCut) {
    this(url, status, headers, body, isCut, () -> {});
  }

  @Override
  public void close() {
    release.run();
  }

  public boolean isOk() {
    return status == HttpURLConnection.HTTP_OK;
  }

  /// Whether the server says that there is no such page, or that it now takes a password.
  public boolean isAbsent() {
    return status == HttpURLConnection.HTTP_NOT_FOUND
        || status == HttpURLConnection.HTTP_GONE
        || status == HttpURLConnection.HTTP_UNAUTHORIZED;
  }

  /// Whether the server withholds it: because of the page, or because it has shut the crawler out.
  public boolean isForbidden() {
    return status == HttpURLConnection.HTTP_FORBIDDEN || status == UNAVAILABLE_FOR_LEGAL_REASONS;
  }

  /// Where it redirects to, as that is written. Null if it does not.
  public @Nullable String location() {
    return REDIRECTS.contains(status) ? headers.get("Location") : null;
  }

  public String describe() {
    return "The server answered " + status;
  }
}
