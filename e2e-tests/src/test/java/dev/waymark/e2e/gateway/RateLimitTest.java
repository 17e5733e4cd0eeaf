package dev.waymark.e2e.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.ExtraInstance;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;

/// Two gateways and a Redis of their own. At one request a minute, nothing refills during a test.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RateLimitTest {
  private static final int BURST = 20;
  private static final String LEAN = "/api/v1/suggest";
  private static final String PROXIED = "/docs";

  @AutoClose private TestServers servers;
  @AutoClose private ExtraInstance behindProxy;
  @AutoClose private ExtraInstance exposed;

  @BeforeAll
  void start(Platform platform) throws InterruptedException {
    servers = TestServers.start(Platform.emptyWorkspace("rate-limits"), ServerKind.REDIS);
    var settings = new HashMap<>(servers.settings());
    Map.of(
            "enabled",
            true,
            "client-rate",
            0.016,
            "key-rate",
            0.016,
            "client-burst",
            BURST,
            "key-burst",
            BURST)
        .forEach(
            (name, value) -> settings.put("waymark.gateway.rate-limit." + name, value.toString()));
    exposed = new ExtraInstance(platform, "gateway", "gateway-exposed", settings);
    settings.put("waymark.gateway.trusted-proxies", "127.0.0.0/8");
    behindProxy =
        new ExtraInstance(platform, "gateway", "gateway-behind-proxy", settings).awaitReady();
    exposed.awaitReady();
  }

  @Test
  void aTrustedProxyMayNameAVisitorsCountry(Platform platform, Site site) {
    String id =
        site.editor()
            .get("/api/v1/sites/" + site.name())
            .json()
            .required("measurementId")
            .asString();

    from("198.51.100.77")
        .with("CF-IPCountry", "NZ")
        .post(
            "/api/v1/events?measurement_id=" + id,
            Map.of("client_id", "ada", "events", List.of(Map.of("name", "scroll"))))
        .expect(204);

    assertThat(platform.admin().get(site.at("/api/v1/events/export")).body())
        .contains("\"country\":\"New Zealand\"")
        .doesNotContain("198.51");
  }

  @Test
  void aClientHasOneLimitForLeanAndProxiedRoutes() {
    assertThat(
            passed(BURST / 2, _ -> from("198.51.100.1").get(LEAN))
                + passed(BURST, _ -> from("198.51.100.1").get(PROXIED)))
        .isEqualTo(BURST);

    Answer refused = from("198.51.100.1").with("Origin", "https://shop.example").get(LEAN);
    assertThat(refused.problem(429)).contains("bursts of 20");
    assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 63);
    assertThat(refused.header("Access-Control-Allow-Origin")).isEqualTo("https://shop.example");
    from("198.51.100.2").get(LEAN).expect(200);
  }

  @Test
  void pathsThatDoNotExistCountToo() {
    assertThat(passed(2 * BURST, _ -> from("198.51.100.4").get("/nowhere"))).isEqualTo(BURST);
  }

  @Test
  void anIpv6NetworkIsOneClient() {
    assertThat(passed(2 * BURST, i -> from("2001:db8:0:" + (10 + i) + "::1").get(LEAN)))
        .isEqualTo(BURST);
  }

  @Test
  void forwardedForCountsOnlyFromATrustedProxy() {
    assertThat(
            passed(
                2 * BURST,
                i -> exposed.visitor().with("X-Forwarded-For", "203.0.113." + i).get(LEAN)))
        .isEqualTo(BURST);
  }

  @Test
  void wrongKeysAreChargedToTheClientAndAdminsAreExempt(Platform platform) {
    assertThat(passed(2 * BURST, i -> from("198.51.100.3").withKey("guess " + i).get(LEAN)))
        .isEqualTo(BURST);
    assertThat(
            passed(
                2 * BURST,
                _ -> from("198.51.100.3").withKey(platform.launched().adminKey()).get(LEAN)))
        .isEqualTo(2 * BURST);
  }

  @Test
  void aKeysLimitIsSharedThroughRedisAndHoldsPerInstanceWithoutIt(Site first, Site second) {
    // Reports travel beside the requests, so each waits for the last one's.
    assertThat(
            passed(
                2 * BURST,
                i -> {
                  ExtraInstance gateway = i % 2 == 0 ? behindProxy : exposed;
                  double before = gateway.metric("waymark_gateway_rate_limit_reports_total");
                  Answer answer = new Client(gateway.url(), first.editor().headers()).get(LEAN);
                  await()
                      .pollInterval(Duration.ofMillis(5))
                      .until(() ->
                          answer.status() == 429
                              || gateway.metric("waymark_gateway_rate_limit_reports_total")
                                  > before);
                  return answer;
                }))
        .isBetween(BURST, BURST + 2);

    servers.get(ServerKind.REDIS).suspend();
    try {
      for (ExtraInstance gateway : List.of(behindProxy, exposed)) {
        assertThat(
                passed(
                    2 * BURST, _ -> new Client(gateway.url(), second.editor().headers()).get(LEAN)))
            .isEqualTo(BURST);
      }
    } finally {
      servers.get(ServerKind.REDIS).start();
    }
  }

  private Client from(String address) {
    return behindProxy.visitor().with("X-Forwarded-For", address);
  }

  private static int passed(int requests, IntFunction<Answer> request) {
    List<Integer> statuses =
        IntStream.range(0, requests).mapToObj(request).map(Answer::status).toList();
    assertThat(statuses).allMatch(status -> status < 500);
    return requests - Collections.frequency(statuses, 429);
  }
}
