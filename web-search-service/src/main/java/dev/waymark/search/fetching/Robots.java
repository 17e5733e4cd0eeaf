package dev.waymark.search.fetching;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.RobotTags;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/// A robots.txt, read as RFC 9309 says.
public final class Robots {
  /// The RFC asks that at least this much be read.
  private static final int MAX_BYTES = 500 << 10;

  private static final byte[] BYTE_ORDER_MARK = "\ufeff".getBytes(UTF_8);
  private static final int MAX_REDIRECTS = 5;
  private static final Duration MAX_DELAY = Duration.ofHours(1);

  private final BaseRobotRules rules;

  public Robots(HttpUrl origin, byte[] file) {
    this(origin, file, RobotTags.NAME);
  }

  Robots(HttpUrl origin, byte[] file, String agent) {
    rules =
        new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
            .parseContent(
                urlOf(origin).toString(), withoutMark(file), "text/plain", List.of(agent));
  }

  /// The parser passes over a byte-order mark only if it is whole, and would lose the first line to
  /// a part of one.
  private static byte[] withoutMark(byte[] file) {
    int length = Arrays.mismatch(file, BYTE_ORDER_MARK);
    return length < 0 ? new byte[0] : Arrays.copyOfRange(file, length, file.length);
  }

  public static HttpUrl urlOf(HttpUrl origin) {
    return requireNonNull(origin.resolve("/robots.txt"));
  }

  /// The file, which is empty if the server has none.
  ///
  /// @throws FetchException if the server has one that cannot be had, and so nothing may be crawled
  public static byte[] fetch(HttpUrl origin, Fetcher fetcher) throws FetchException {
    HttpUrl url = urlOf(origin);
    for (int redirects = 0; redirects <= MAX_REDIRECTS && url != null; redirects++) {
      Reply reply = fetcher.get(url, Headers.of(), _ -> MAX_BYTES);
      if (reply.status() >= HttpURLConnection.HTTP_INTERNAL_ERROR) {
        throw FetchException.passing(reply.describe(), Duration.ZERO);
      }
      if (reply.location() == null) {
        return reply.body();
      }
      url = url.resolve(reply.location());
    }
    return new byte[0];
  }

  public boolean allows(HttpUrl url) {
    return rules.isAllowed(url.url());
  }

  public Duration delay() {
    return Duration.ofMillis(Math.clamp(rules.getCrawlDelay(), 0, MAX_DELAY.toMillis()));
  }

  public List<HttpUrl> sitemaps() {
    return rules.getSitemaps().stream().map(Addresses::parse).filter(Objects::nonNull).toList();
  }
}
