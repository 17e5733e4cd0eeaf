package dev.waymark.e2e.links;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedPlatform.class)
class FollowingTest {
  private static final String URL = "https://shop.example/tents";

  private final Platform platform;
  private final Shortener links;

  FollowingTest(Platform platform, Site site) {
    this.platform = platform;
    links = new Shortener(site);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://tübingen.example/ä     |                   | https://xn--tbingen-n2a.example/%C3%A4
          https://a.example/b%20c%2Fd    |                   | https://a.example/b%20c%2Fd
          https://a.example/?abc+123     |                   | https://a.example/?abc+123
          https://a.example/?abc#123     |                   | https://a.example/?abc#123
          https://a.example/p?id=1#top   | ?utm_source=a%20b | https://a.example/p?id=1&utm_source=a%20b#top
          https://a.example/p#top?not=it | ?a+b&site=x&a+b   | https://a.example/p?a+b&site=x&a+b#top?not=it
          https://a.example/p?           | ?a=%0D%0Ab        | https://a.example/p?a=%0D%0Ab
          """)
  void locationIsTheStandardsSpellingAndThenTheVisitsOwnQuery(
      String url, String query, String location) {
    Answer redirect = links.follow(links.make(url) + Objects.toString(query, "")).expect(302);

    assertThat(redirect.header("Location")).isEqualTo(location);
    assertThat(redirect.header("Cache-Control")).isEqualTo("no-store");
  }

  @Test
  void aQueryStringGoesOnByteForByteEvenIfItIsMalformed() throws IOException {
    String query = "a=100%&b=[1]|{2}&c=\u00c3\u00a9&d=%zz";
    String request =
        "GET /url/"
            + links.make(URL)
            + "?"
            + query
            + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";

    assertThat(exchange(platform.launched().url(), request))
        .contains("location: " + URL + "?" + query + "\r\n");
    assertThat(exchange(service(), request)).contains("location: " + URL + "?" + query + "\r\n");
  }

  @Test
  void aCodeThatWasUnknownRedirectsAsSoonAsItIsMade() {
    String alias = Shortener.unique("soon");
    links.follow(alias).problem(404);

    links.make(URL, "alias", alias);

    assertThat(links.destination(alias)).isEqualTo(URL);
    links.follow(alias.toUpperCase(Locale.ROOT)).problem(404);
  }

  @ParameterizedTest
  @ValueSource(strings = {".", ")", ").", ",", "/", "%22", "%E2%80%A6", "!!"})
  void punctuationFromTheSentenceAroundItIsIgnored(String ending) {
    assertThat(links.destination(links.make(URL) + ending)).isEqualTo(URL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "%00", "a%0Ab", "%FF", "a/b", "%27%20or%201=1"})
  void whatNoLinkCanHaveIsSimplyUnknown(String code) {
    links.follow(code).problem(404);
  }

  @Test
  void headPreviewsAndCrawlersAreRedirectedButUseNothingUp() {
    String code = links.make(URL, "maxVisits", 1);
    Client visitor = links.site().visitor();

    assertThat(
            visitor
                .send("HEAD", "/url/" + code, HttpRequest.BodyPublishers.noBody())
                .expect(302)
                .header("Location"))
        .isEqualTo(URL);
    visitor.with("User-Agent", "Slackbot-LinkExpanding 1.0").get("/url/" + code).expect(302);
    visitor
        .with("User-Agent", "Mozilla/5.0 (compatible; Googlebot/2.1)")
        .get("/url/" + code)
        .expect(302);

    links.follow(code).expect(302);
    links.follow(code).problem(410);
    await().until(() -> !links.get("/" + code + "/stats").json().required("days").isEmpty());
    assertThat(links.visits(code)).isOne();
    await()
        .until(() -> visitor.with("User-Agent", "Twitterbot").get("/url/" + code).status() == 410);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7})
  void ofFiftyVisitsAtOnceOnlyAsManyAsTheLimitAreRedirected(int limit) {
    String code = links.make(URL, "maxVisits", limit);

    List<Integer> statuses = Concurrently.run(50, _ -> links.follow(code).status());

    assertThat(statuses).containsOnly(302, 410).filteredOn(status -> status == 302).hasSize(limit);
    assertThat(links.visits(code)).isEqualTo(limit);
  }

  @Test
  void aLinkStopsAtItsExpiryThoughItIsCached() {
    Instant expiry = Instant.now().plusSeconds(3);
    String code = links.make(URL, "expiresAt", expiry.toString());
    links.follow(code).expect(302);

    await().until(() -> links.follow(code).status() == 410);

    assertThat(Instant.now()).isAfter(expiry.minusMillis(1));
  }

  @Test
  void atADeadLinkAPersonGetsAPageAndAProgramAProblem() {
    String code = links.make(URL, "expiresAt", "2020-01-01T00:00:00Z");
    Client browser =
        links.site().visitor().with("Accept", "text/html,application/xhtml+xml,*/*;q=0.8");

    Answer page = browser.get("/url/" + code).expect(410);

    assertThat(page.header("Content-Type")).startsWith("text/html");
    assertThat(page.header("Content-Security-Policy")).contains("default-src 'none'");
    assertThat(page.header("Cache-Control")).isEqualTo("no-store");
    assertThat(page.body()).contains("no longer works").doesNotContain("shop.example");
    assertThat(browser.get("/url/%3Cscript%3E").expect(404).body())
        .contains("no such link")
        .doesNotContain("script");
    assertThat(links.follow(code).problem(410)).contains("expired");
  }

  @Test
  void theServicesOwnPortAnswersPipelinedVisitsInOrderAndNothingElse() throws IOException {
    String cached = links.make(URL);
    links.follow(cached).expect(302);
    String requests =
        Stream.of(
                "GET /url/unknown-here",
                "GET /url/" + cached,
                "GET /api/v1/links",
                "POST /url",
                "HEAD /url/unknown-here",
                "GET /url/" + cached)
            .map(line -> line + " HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            .collect(joining());

    String answers = exchange(service(), requests + "GET /url/" + cached + " HTTP/1.0\r\n\r\n");

    assertThat(
            Pattern.compile("HTTP/1.\\d (\\d+)")
                .matcher(answers)
                .results()
                .map(status -> status.group(1)))
        .containsExactly("404", "302", "401", "401", "404", "302", "302");
    links.awaitVisits(cached, 4);
  }

  private URI service() {
    return URI.create("http://" + platform.launched().part("shortener-service").address());
  }

  private static String exchange(URI server, String bytes) throws IOException {
    try (var socket = new Socket(InetAddress.ofLiteral(server.getHost()), server.getPort())) {
      socket.setSoTimeout(30_000);
      socket.getOutputStream().write(bytes.getBytes(ISO_8859_1));
      return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
    }
  }
}
