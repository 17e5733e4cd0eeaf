package dev.waymark.search.fetching;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.Proxy;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import javax.net.ssl.SSLException;
import okhttp3.ConnectionPool;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/// Makes single requests. It follows no redirect, keeps no cookie and uses no proxy.
public final class Fetcher implements AutoCloseable {
  private static final String USER_AGENT =
      "Mozilla/5.0 (compatible; Waymark/1; site search crawler)";
  private static final Set<Integer> BUSY = Set.of(408, 429, 502, 503, 504);
  private static final Duration MAX_RETRY_AFTER = Duration.ofDays(1);

  private final LargeBodies largeBodies = new LargeBodies();
  private final OkHttpClient client;
  private final Duration timeout;
  private final Clock clock;

  public Fetcher(CrawlerSettings settings, Clock clock) {
    this.clock = clock;
    timeout = settings.timeout();
    client =
        new OkHttpClient.Builder()
            .socketFactory(new GuardedSockets(new AddressGuard(settings.allowedPrivateHosts())))
            .proxy(Proxy.NO_PROXY)
            .followRedirects(false)
            .readTimeout(Duration.ZERO)
            .callTimeout(timeout)
            .connectionPool(new ConnectionPool(settings.connections(), 30, TimeUnit.SECONDS))
            .build();
  }

  /// Throws if there is no answer, or it says that the server is busy. A reply whose body may be
  /// large must be closed.
  ///
  /// @param maxBytes how much of the body to read, given the response's headers
  public Reply get(HttpUrl url, Headers conditions, ToIntFunction<Headers> maxBytes)
      throws FetchException {
    var request =
        new Request.Builder()
            .url(url)
            .headers(conditions)
            .header("User-Agent", USER_AGENT)
            .header("Accept", "text/html, */*;q=0.8")
            .build();
    try (Response response = client.newCall(request).execute()) {
      var reply =
          new Reply(url, response.code(), response.headers(), new byte[0], /* isCut= */ false);
      if (BUSY.contains(reply.status())) {
        throw FetchException.passing(reply.describe(), retryAfter(reply.headers()));
      }
      int limit = reply.isOk() ? maxBytes.applyAsInt(reply.headers()) : 0;
      return limit == 0 ? reply : withBody(reply, response.body().byteStream(), limit);
    } catch (GuardedSockets.RefusedException _) {
      throw FetchException.lasting(
          "The host has a private address, and waymark.crawler.allowed-private-hosts does not list it");
    } catch (IOException e) {
      throw FetchException.passing(
          switch (e) {
            case UnknownHostException _ -> "The host's name could not be resolved";
            case InterruptedIOException _ -> "The server did not answer in time";
            case ConnectException _ -> "The server could not be connected to";
            case SSLException _ ->
                "TLS failed: the server's certificate may be untrusted, expired or for another name";
            default -> "The connection broke, or the answer was not HTTP";
          },
          Duration.ZERO);
    }
  }

  private Reply withBody(Reply reply, InputStream body, int limit)
      throws IOException, FetchException {
    try {
      byte[] start = body.readNBytes(Math.min(limit, LargeBodies.SMALL_BYTES));
      return start.length == LargeBodies.SMALL_BYTES
          ? largeBodies.complete(reply, start, body, limit)
          : new Reply(reply.url(), reply.status(), reply.headers(), start, body.read() >= 0);
    } catch (InterruptedIOException _) {
      throw FetchException.lasting(
          "The response took longer than the limit of " + timeout.toSeconds() + " s");
    }
  }

  /// It is a number of seconds, or a date.
  private Duration retryAfter(Headers headers) {
    String value = requireNonNullElse(headers.get("Retry-After"), "");
    Instant date = headers.getInstant("Retry-After");
    long seconds =
        value.matches("\\d{1,18}")
            ? Long.parseLong(value)
            : date == null ? 0 : Duration.between(clock.instant(), date).toSeconds() + 1;
    return Duration.ofSeconds(Math.clamp(seconds, 0, MAX_RETRY_AFTER.toSeconds()));
  }

  @Override
  public void close() {
    client.dispatcher().cancelAll();
    client.connectionPool().evictAll();
  }
}
