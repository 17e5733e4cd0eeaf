package dev.waymark.e2e.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.net.Socket;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/// Sends mutated request lines and headers, of kinds that an HTTP client would refuse to send.
@ExtendWith(SharedPlatform.class)
class RawRequestsTest {
  @Test
  void everyRequestIsAnsweredAndNoneWithAServerError(Platform platform, Site site) {
    URI url = platform.launched().url();
    String key = "Authorization: " + site.editor().headers().get("Authorization");
    site.editor()
        .post(site.at("/url"), Map.of("url", "https://shop.example/?a#b", "alias", site.name()))
        .expect(201);
    Fuzz.of(
            "GET /api/v1/suggest?site=SITE&q=caf%C3%A9&limit=3&format=opensearch|Host: a.example:80|Origin: https://shop.example|X-Request-Id: a-1",
            "GET /api/v1/search?site=SITE&q=%22a+b%22&lang=de&offset=0|Host: a|traceparent: 00-1234567890abcdef1234567890abcdef-1234567890abcdef-01",
            "GET /api/v1/business/search?site=SITE&latitude=1&longitude=2&openAt=now|Host: a|X-Forwarded-For: 10.0.0.1, [::1]:4",
            "GET /url/SITE?utm_source=a%20b|Host: [::1]:80|Referer: https://news.example/a|User-Agent: Firefox/1 (X11)|Accept: text/html",
            "OPTIONS /api/v1/searches?site=SITE|Host: a|Origin: https://shop.example|Access-Control-Request-Method: POST",
            "GET /api/v1/links/SITE/stats?site=SITE|Host: a:80|KEY|If-None-Match: \"1\"|Content-Type: text/plain; charset=utf-8|Accept-Language: de;q=0.5",
            "GET /api/v1/links?site=SITE&limit=2&cursor=9&search=a|Host: a|KEY|Forwarded: for=1.2.3.4;host=b|Cookie: a=b",
            "GET /api/v1/pages?site=SITE&limit.x=1&cursor[0]=2&class.name=a|Host: a|KEY",
            "HEAD /waymark.js|Host: a|Accept-Encoding: gzip|If-Modified-Since: Tue, 05 Jan 2027 10:00:00 GMT|Range: bytes=0-1")
        .trials(1_000)
        .check(request -> {
          // No mutation may end the head early, or the answer would be to a different request.
          String head =
              request
                  .replaceAll("[\r\n]", "")
                  .replace("SITE", site.name())
                  .replace("KEY", key)
                  .replaceFirst("\\||$", " HTTP/1.1|Connection: close|")
                  .replaceAll("\\|+", "\r\n");
          try (var socket = new Socket(url.getHost(), url.getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write((head + "\r\n\r\n").getBytes(UTF_8));
            String status =
                new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
            assertThat(status).matches("HTTP/1\\.[01] [234]\\d\\d");
            return !status.contains(" 4");
          }
        });
  }
}
