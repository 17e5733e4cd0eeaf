package dev.waymark.search.content;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// The one spelling of a page's URL, and its id.
public final class Addresses {
  public static final int MAX_LENGTH = 2048;

  /// Parameters that tell visitors apart, not pages.
  private static final Pattern VISITOR =
      Pattern.compile(
          "(?i)(?:utm_\\w+|gclid|fbclid|msclkid|cfid|cftoken|oscsid|\\w*sess(?:ion)?[_-]?id)=.*|(?:sid|session)=[\\w-]{16,}");

  private static final Pattern HOST = Pattern.compile("[\\w.:-]+");
  private static final Pattern SESSION_IN_PATH = Pattern.compile("(?i);jsessionid=[^/;]*");

  private Addresses() {}

  public static long idOf(HttpUrl url) {
    return Checksums.of(url.toString());
  }

  /// An absolute URL as it is given. Null unless it is `http` or `https`, short enough, and free of
  /// credentials.
  public static @Nullable HttpUrl parse(String text) {
    return usable(HttpUrl.parse(text));
  }

  /// The page that a reference leads to, under the same conditions.
  public static @Nullable HttpUrl resolve(HttpUrl base, String reference) {
    HttpUrl url = base.resolve(reference);
    return url == null ? null : usable(pageOf(url));
  }

  /// Without its fragment, session id and campaign parameters.
  public static HttpUrl pageOf(HttpUrl url) {
    String query = url.encodedQuery();
    if (query == null && url.fragment() == null && url.toString().indexOf(';') < 0) {
      return url;
    }
    String kept =
        query == null
            ? ""
            : Stream.of(query.split("&", -1))
                .filter(VISITOR.asMatchPredicate().negate())
                .collect(joining("&"));
    return url.newBuilder()
        .encodedPath(SESSION_IN_PATH.matcher(url.encodedPath()).replaceAll(""))
        .encodedQuery(kept.isEmpty() ? null : kept)
        .fragment(null)
        .build();
  }

  /// The host, and the port unless that is the scheme's own. `www.` makes no difference.
  public static String hostOf(HttpUrl url) {
    String host =
        url.host().startsWith("www.") ? url.host().substring("www.".length()) : url.host();
    return url.port() == HttpUrl.defaultPort(url.scheme()) ? host : host + ":" + url.port();
  }

  private static @Nullable HttpUrl usable(@Nullable HttpUrl url) {
    return url != null
            && url.toString().length() <= MAX_LENGTH
            && url.username().isEmpty()
            && url.password().isEmpty()
            && hasSoundHost(url)
        ? url
        : null;
  }

  /// OkHttp lets signs into a host that no name has, and turns some text into Punycode that it will
  /// not read again. Such a page could be stored, and never read back.
  private static boolean hasSoundHost(HttpUrl url) {
    return HOST.matcher(url.host()).matches()
        && (!url.host().contains("xn--") || url.equals(HttpUrl.parse(url.toString())));
  }
}
