package dev.waymark.common.urls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/// An absolute `http` or `https` URL, in the URL Standard's serialisation, which is all ASCII.
///
/// OkHttp reads the credentials, the path and the query. It is made for sending requests, so it
/// leaves fragments alone and hosts to DNS; those are cut out before it sees the rest.
///
/// @param port also if it is the scheme's own
public record WebUrl(String href, String host, int port, String path) {
  private static final int MAX_PORT = 65_535;
  private static final Pattern IGNORED = Pattern.compile("[\t\n\r]");
  private static final Pattern HALF_CHARACTER = Pattern.compile("\\p{Cs}");
  private static final Pattern ESCAPED_IN_FRAGMENT = Pattern.compile("[^!-~]+|[\"<>`]");
  private static final Pattern PARTS =
      Pattern.compile(
          "(?s)(?<scheme>(?i)https?):[/\\\\]*+(?<credentials>[^/\\\\?#]*@)?+(?<host>\\[[^/\\\\?#\\]]*+]|[^:/\\\\?#]++)"
              + "(?::(?<port>\\d*+))?(?<rest>[/\\\\?][^#]*+)?(?<fragment>#.*)?");

  /// Empty if a browser would refuse it, or it has another scheme or none.
  public static Optional<WebUrl> parse(String text) {
    Matcher parts =
        PARTS.matcher(
            HALF_CHARACTER
                .matcher(IGNORED.matcher(text.trim()).replaceAll(""))
                .replaceAll("\ufffd"));
    return parts.matches()
        ? WebHost.parse(parts.group("host")).map(host -> assemble(parts, host))
        : Optional.empty();
  }

  private static @Nullable WebUrl assemble(Matcher parts, String host) {
    String rest = part(parts, "rest");
    // OkHttp would drop a form feed, and white space at the very end.
    HttpUrl url =
        HttpUrl.get(
            (parts.group("scheme") + "://" + part(parts, "credentials") + "host" + rest + "#")
                .replace("\f", "%0C"));
    int port = portOf(part(parts, "port"), url.port());
    if (port > MAX_PORT) {
      return null;
    }
    String path = unescaped('|', url.encodedPath(), rest);
    var href = new StringBuilder(url.scheme()).append("://");
    String credentials =
        url.encodedUsername()
            + (url.encodedPassword().isEmpty() ? "" : ":" + url.encodedPassword());
    if (!credentials.isEmpty()) {
      href.append(unescaped('\'', credentials, part(parts, "credentials"))).append('@');
    }
    href.append(host).append(port == url.port() ? "" : ":" + port).append(path);
    if (url.encodedQuery() != null) {
      href.append('?').append(url.encodedQuery());
    }
    href.append(
        ESCAPED_IN_FRAGMENT
            .matcher(part(parts, "fragment"))
            .replaceAll(found -> UriUtils.encode(found.group(), UTF_8)));
    return new WebUrl(href.toString(), host, port, path);
  }

  private static String part(Matcher parts, String name) {
    return requireNonNullElse(parts.group(name), "");
  }

  private static int portOf(String digits, int usual) {
    return digits.isEmpty()
        ? usual
        : digits
            .chars()
            .reduce(0, (port, digit) -> Math.min(10 * port + digit - '0', MAX_PORT + 1));
  }

  /// Undoes an escape that OkHttp makes and the standard does not. If the URL had that same escape
  /// already, the two cannot be told apart, and all stay.
  private static String unescaped(char character, String encoded, String original) {
    if (original.indexOf(character) < 0) {
      return encoded;
    }
    String escape = "%%%02X".formatted((int) character);
    return original.contains(escape) ? encoded : encoded.replace(escape, String.valueOf(character));
  }
}
