package dev.waymark.e2e.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.ExtraInstance;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// What HTTP/1.1 allows on one connection, where lean and proxied requests take turns.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConnectionsTest {
  private static final Pattern STATUS = Pattern.compile("HTTP/1\\.[01] (\\d{3})");

  @AutoClose private ExtraInstance gateway;
  private String adminKey;
  private String key;

  @BeforeAll
  void start(Platform platform) throws InterruptedException {
    gateway =
        new ExtraInstance(
                platform,
                "gateway",
                "gateway-connections",
                Map.of("waymark.gateway.idle-timeout", "3s"))
            .awaitReady();
    adminKey = platform.launched().adminKey();
    key = "Authorization: Bearer " + adminKey + "\r\n";
  }

  @Test
  void pipelinedRequestsOfEveryKindAreAnsweredInOrder() throws IOException {
    var random = new Random(1);
    var sent = new StringBuilder();
    var expected = new ArrayList<String>();
    for (int i = 0; i < 120; i++) {
      String id = "X-Request-Id: r" + i + "\r\n";
      var kind =
          List.of(
                  Map.entry("200", request("GET /api/v1/suggest?q=" + i % 7, id, "")),
                  Map.entry("200", request("HEAD /api/v1/suggest", id, "")),
                  Map.entry("202", request("POST /api/v1/searches", id, "{\"q\":\"pipe\"}")),
                  Map.entry("413", request("POST /api/v1/searches", id, "x".repeat(20_000))),
                  Map.entry("200", request("GET /api/v1/me", id + key, "")),
                  Map.entry("400", request("POST /api/v1/users", id + key, "{}")),
                  Map.entry(
                      "401",
                      request("POST /api/v1/users", id + "Authorization: Bearer no\r\n", "{}")),
                  Map.entry("404", request("GET /nowhere", id, "")))
              .get(random.nextInt(8));
      expected.add(kind.getKey() + " r" + i);
      sent.append(kind.getValue());
    }

    String answers = exchange(sent + request("GET /nowhere", "Connection: close\r\n", ""));

    assertThat(
            Pattern.compile("(?si)HTTP/1.1 (\\d{3}).*?X-Request-Id: (r\\d+)")
                .matcher(answers)
                .results()
                .map(found -> found.group(1) + " " + found.group(2)))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void requestsThatAreNeverFinishedTakeNobodysPlace() throws IOException {
    var unfinished = new ArrayList<Socket>();
    try {
      while (unfinished.size() < 700) {
        unfinished.add(connect());
        unfinished
            .getLast()
            .getOutputStream()
            .write(
                "GET /waymark.js HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
                    .getBytes(UTF_8));
      }

      assertThat(statusesIn(exchange(request("GET /waymark.js", "Connection: close\r\n", ""))))
          .containsExactly("200");
    } finally {
      for (Socket socket : unfinished) {
        socket.close();
      }
    }
  }

  @Test
  void anUploadThatHadToWaitIsReadToItsEnd() throws IOException {
    String file = "query\n" + "ferry\n".repeat(500_000);
    // The first leaves a connection to the service ready, and the second waits for the directory.
    String answers =
        exchange(
            request("GET /api/v1/queries", key, "")
                + request("GET /api/v1/suggest?site=nowhere", "", "")
                + request(
                    "POST /api/v1/queries/import?dryRun=true",
                    key + "Connection: close\r\n",
                    file));

    assertThat(statusesIn(answers)).containsExactly("200", "404", "200");
  }

  @Test
  void http10GetsOneAnswer() throws IOException {
    assertThat(statusesIn(exchange("GET /api/v1/suggest HTTP/1.0\r\n\r\n".repeat(2))))
        .containsExactly("200");
  }

  @Test
  void aRefusedRequestIsNotAskedForItsBody() throws IOException {
    String answers =
        exchange(
            "POST /api/v1/users HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n");

    assertThat(statusesIn(answers)).containsExactly("401");
    assertThat(answers).contains("connection: close");
  }

  @Test
  void aMalformedChunkIsRefusedAndNothingAfterItIsRead() throws IOException {
    String broken =
        "POST /api/v1/searches HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n";

    assertThat(statusesIn(exchange(broken + request("GET /api/v1/suggest", "", ""))))
        .containsExactly("400");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET /api/v1/me", "GET /api/v1/suggest", "DELETE /api/v1/queries?q=x"})
  void aBodyThatWouldBeIgnoredIsRefused(String line) throws IOException {
    String chunked =
        line
            + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
            + key
            + "Transfer-Encoding: chunked\r\n\r\n";

    assertThat(exchange(request(line, key + "Connection: close\r\n", "{\"site\":\"shop\"}")))
        .contains(" 400 ", "query string");
    assertThat(exchange(chunked + "2\r\n{}\r\n0\r\n\r\n")).contains(" 400 ", "query string");
    assertThat(exchange(chunked + "0\r\n\r\n")).startsWith("HTTP/1.1 20");
  }

  @Test
  void aRefusalReachesACallerWhoFirstSendsAllOfALargeBody() throws IOException {
    String file = "x".repeat(30 << 20);
    String line = "POST /api/v1/queries/import";

    assertThat(statusesIn(exchange(request(line, "Connection: close\r\n", file))))
        .containsExactly("401");
    assertThat(
            statusesIn(
                exchange(request(line + "?site=nowhere", key + "Connection: close\r\n", file))))
        .containsExactly("404");
  }

  @Test
  void headersThatAServiceCouldNotHonourChangeNothing() throws IOException {
    String headers = key + "Connection: close\r\nAccept: text/html\r\nUpgrade: websocket\r\n";

    assertThat(statusesIn(exchange(request("GET /api/v1/me", headers, "")))).containsExactly("200");
    assertThat(exchange("GET /api/v1/me HTTP/1.0\r\n" + key + "\r\n")).contains(" 400 ", "Host");
    assertThat(
            gateway
                .visitor()
                .with("Content-Type", "application/x-www-form-urlencoded")
                .withKey(adminKey)
                .upload("/api/v1/users", "{}".getBytes(UTF_8))
                .problem(415))
        .contains("application/json");
  }

  @Test
  void silenceOrATrickleEndsAConnectionAtAnyPoint() {
    String body =
        " HTTP/1.1\r\nHost: x\r\n"
            + key
            + "Content-Type: application/json\r\nContent-Length: 9000\r\n\r\n{";
    try (var callers = Executors.newVirtualThreadPerTaskExecutor()) {
      var endings =
          Stream.of(
                  "",
                  "GET /api/v1/sug",
                  "POST /api/v1/searches" + body,
                  "POST /api/v1/users" + body,
                  "POST /api/v1/queries/import" + body)
              .flatMap(beginning ->
                  Stream.of(
                      callers.submit(() -> exchange(beginning)),
                      callers.submit(() -> trickle(beginning + "g"))))
              .toList();
      // Far more than the buffers of a connection hold.
      var neverRead =
          callers.submit(() -> trickle(request("GET /openapi.json", "", "").repeat(120)));

      assertThat(endings).allSatisfy(ending -> assertThat(ending.get()).isEmpty());
      assertThat(neverRead).succeedsWithin(Duration.ofMinutes(1)).isEqualTo("");
    }
  }

  /// Goes on sending a byte at a time, and reads nothing. Returns nothing if the gateway hangs up.
  private String trickle(String beginning) throws IOException, InterruptedException {
    try (var socket = connect()) {
      socket.getOutputStream().write(beginning.getBytes(UTF_8));
      for (int sent = 0; sent < 300; sent++) {
        Thread.sleep(100);
        socket.getOutputStream().write('x');
      }
      return "It was put up with";
    } catch (SocketException _) {
      return "";
    }
  }

  private Socket connect() throws IOException {
    return new Socket(InetAddress.ofLiteral(gateway.url().getHost()), gateway.url().getPort());
  }

  private static String request(String line, String headers, String body) {
    return "%s HTTP/1.1\r\nHost: x\r\n%sContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
        .formatted(line, headers, body.length(), body);
  }

  private static List<String> statusesIn(String answers) {
    return STATUS.matcher(answers).results().map(found -> found.group(1)).toList();
  }

  /// All that the gateway sends until it hangs up.
  private String exchange(String sent) throws IOException {
    try (var socket = connect()) {
      socket.setSoTimeout(60_000);
      socket.getOutputStream().write(sent.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
