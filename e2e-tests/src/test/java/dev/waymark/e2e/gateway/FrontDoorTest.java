package dev.waymark.e2e.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.Metrics;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class FrontDoorTest {
  private final Platform platform;

  FrontDoorTest(Platform platform) {
    this.platform = platform;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/api/v1/suggest",
        "/api/v1/queries",
        "/api/v1/queries/export",
        "/docs",
        "/nothing"
      })
  void everyAnswerHasSecurityHeadersAndARequestId(String path) {
    Answer answer = platform.admin().get(path);

    assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
    assertThat(answer.header("Content-Security-Policy")).contains("frame-ancestors 'none'");
    assertThat(answer.header("X-Request-Id")).matches("[0-9a-f]{16}");
    assertThat(platform.admin().with("X-Request-Id", "mine-1").get(path).header("X-Request-Id"))
        .isEqualTo("mine-1");
    assertThat(platform.admin().with("X-Request-Id", "<b> a").get(path).header("X-Request-Id"))
        .matches("[0-9a-f]{16}");
  }

  @Test
  void aWrongMethodIsToldTheRightOnes() {
    Answer answer = platform.admin().put("/api/v1/queries", "{}");

    answer.problem(405);
    assertThat(answer.header("Allow")).isEqualTo("DELETE,GET");
  }

  static Stream<Arguments> unreadableRequests() {
    return Stream.of(
        Arguments.of("GET /api/v1/suggest?q=100% HTTP/1.1", 400, "%25"),
        Arguments.of("GET /docs?q=100% HTTP/1.1", 400, "%25"),
        Arguments.of("GET /assets/docs/%zz HTTP/1.1", 400, "%"),
        Arguments.of("GET /a b c HTTP/1.1", 400, "malformed"),
        Arguments.of("GET /api/v1/suggest HTTP/1.1\r\nContent-Length: many", 400, "malformed"),
        Arguments.of("GET /docs/../actuator/health HTTP/1.1", 404, "nothing"),
        Arguments.of("GET /api/v1/suggest?q=" + "x".repeat(20_000) + " HTTP/1.1", 414, "URL"),
        Arguments.of(
            "GET /api/v1/suggest HTTP/1.1\r\nCookie: " + "x".repeat(20_000), 431, "headers"),
        Arguments.of("GET /api/v1/suggest HTTP/1.1" + "\r\na:".repeat(101), 431, "headers"),
        Arguments.of(
            "POST /api/v1/searches HTTP/1.1\r\nContent-Length: 999999999", 413, "16384 bytes"));
  }

  @ParameterizedTest(name = "{index}: {1}")
  @MethodSource("unreadableRequests")
  void whatNoServiceWouldSeeIsAProblemDetailToo(String head, int status, String cause)
      throws IOException {
    assertThat(exchange(head))
        .startsWith("HTTP/1.1 " + status)
        .contains("application/problem+json", "nosniff", "\"status\":" + status, cause);
  }

  @Test
  void charactersThatBrowsersLeaveUnescapedGetThrough() throws IOException {
    assertThat(exchange("GET /api/v1/suggest?q=a|b{}^;[é] HTTP/1.1"))
        .contains("\"prefix\":\"a|b{}^;[é]\"");
    assertThat(
            exchange(
                "GET /api/v1/queries?prefix=a|b{}^ HTTP/1.1\r\nAuthorization: Bearer "
                    + platform.launched().adminKey()))
        .startsWith("HTTP/1.1 200");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/api/v1/searches", "/api/v1/users"})
  void bodiesAreLimitedInSizeAndNesting(String path) {
    byte[] large = ("{\"name\":\"" + "x".repeat(300_000) + "\"}").getBytes(UTF_8);
    var chunked = HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large));

    platform
        .admin()
        .with("Content-Type", "application/json")
        .send("POST", path, chunked)
        .problem(413);
    assertThat(
            platform
                .admin()
                .post(path, "{\"x\":" + "[".repeat(40) + "]".repeat(40) + "}")
                .problem(400))
        .contains("nested too deeply");
  }

  @Test
  void concurrentMissesShareOneLookupAndAWriteShowsAtOnce(Site site) throws InterruptedException {
    URI gateway = platform.launched().part("gateway").managementUrl();
    double missesBefore = Metrics.sum(gateway, "cache_gets_total", "result=\"miss\"");
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      Callable<List<String>> suggest = () -> site.suggest("ferry");
      assertThat(threads.invokeAll(Collections.nCopies(100, suggest)))
          .allSatisfy(answer -> assertThat(answer.get()).isEmpty());
    }
    assertThat(Metrics.sum(gateway, "cache_gets_total", "result=\"miss\"") - missesBefore)
        .isBetween(1.0, 10.0);

    site.importQueries("ferry");
    assertThat(site.suggest("ferry")).containsExactly("ferry");
  }

  @Test
  void theDocumentIsSelfContainedAndItsPageLoads() {
    JsonNode document = platform.visitor().get("/openapi.json").expect(200).json();
    assertThat(document.findValuesAsString("$ref"))
        .isNotEmpty()
        .allMatch(reference -> document.at(reference.substring(1)).isObject());
    assertThat(document.findValuesAsString("operationId")).doesNotHaveDuplicates();

    String page = platform.visitor().get("/docs").expect(200).body();
    assertThat(Pattern.compile("\"(assets/.+?)\"").matcher(page).results().toList())
        .hasSize(3)
        .allSatisfy(file -> platform.visitor().get("/" + file.group(1)).expect(200));
  }

  /// Sends what an HTTP client would refuse to.
  private String exchange(String head) throws IOException {
    URI url = platform.launched().url();
    try (var socket = new Socket(url.getHost(), url.getPort())) {
      socket.setSoTimeout(10_000);
      socket
          .getOutputStream()
          .write((head + "\r\nHost: localhost\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
