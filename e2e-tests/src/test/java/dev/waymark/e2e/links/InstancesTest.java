package dev.waymark.e2e.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.ExtraInstance;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.net.URL;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;

/// Beside the platform's own instance, one that only creates and one that only redirects, and a
/// gateway that shares creations between two and sends visitors to the third.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InstancesTest {
  private static final String URL = "https://shop.example/";
  private static final String SERVICE = "shortener-service";

  @AutoClose private ExtraInstance creator;
  @AutoClose private ExtraInstance redirector;
  @AutoClose private ExtraInstance gateway;

  @BeforeAll
  void start(Platform platform) throws InterruptedException {
    creator =
        new ExtraInstance(platform, SERVICE, "shortener-create", Map.of("waymark.roles", "create"));
    redirector =
        new ExtraInstance(
            platform, SERVICE, "shortener-redirect", Map.of("waymark.roles", "redirect"));
    gateway =
        new ExtraInstance(
            platform,
            "gateway",
            "gateway-links",
            Map.of(
                "waymark.services." + SERVICE,
                creator.url() + ",http://" + platform.launched().part(SERVICE).address(),
                "waymark.services." + SERVICE + "-redirect",
                redirector.url().toString()));
    creator.awaitReady();
    redirector.awaitReady();
    gateway.awaitReady();
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> redirector.metric("waymark_cache_feed_live") == 1);
  }

  private Shortener apart(Site site) {
    return new Shortener(
        new Site(
            site.name(), new Client(gateway.url(), site.editor().headers()), gateway.visitor()));
  }

  @Test
  void fiftySubmissionsOfOneUrlToTwoInstancesGetOneCode(Site site) {
    List<Answer> answers = Concurrently.run(50, _ -> apart(site).send(URL));

    assertThat(answers)
        .filteredOn(answer -> answer.status() != 200)
        .singleElement()
        .returns(201, Answer::status);
    assertThat(answers.stream().map(answer -> answer.json().required("code").asString()).distinct())
        .hasSize(1);
  }

  @Test
  void aChangeAtOneInstanceReachesTheCachesOfAllAndTheirVisitsAddUp(Site site) {
    List<Shortener> both = List.of(new Shortener(site), apart(site));
    String code = both.getFirst().make(URL);
    both.forEach(links -> links.follow(code).expect(302));
    both.getFirst().awaitVisits(code, 2);

    both.getLast().change(code, Map.of("url", URL + "new")).expect(200);

    both.forEach(links -> await().until(() -> links.destination(code).equals(URL + "new")));
    creator.visitor().get("/url/" + code).problem(404);
  }

  @Test
  void aLimitHoldsAcrossInstances(Site site) {
    List<Shortener> both = List.of(new Shortener(site), apart(site));
    String code = both.getFirst().make(URL, "maxVisits", 5);

    assertThat(Concurrently.run(50, i -> both.get(i % 2).follow(code).status()))
        .containsOnly(302, 410)
        .filteredOn(status -> status == 302)
        .hasSize(5);
  }

  @Test
  void whatOneInstanceLoadedAnotherFindsInRedisAndThenInItself(Site site) {
    var links = new Shortener(site);
    double inRedis = lookups("redis", "hit");
    double inProcess = lookups("local", "hit");

    // Redis is filled a moment later, so each attempt asks for the link of the one before.
    var codes = new ArrayDeque<>(List.of(links.make(URL)));
    await()
        .pollInterval(Duration.ofMillis(300))
        .until(() -> {
          apart(site).follow(codes.getLast()).expect(302);
          apart(site).follow(codes.getLast()).expect(302);
          codes.add(links.make(URL, "reuse", false));
          links.follow(codes.getLast()).expect(302);
          return lookups("redis", "hit") > inRedis && lookups("local", "hit") > inProcess;
        });
  }

  @Test
  void aFloodOfUnknownCodesTakesNoRoomInTheCache(Site site) {
    Shortener links = apart(site);
    links.follow(links.make(URL)).expect(302);
    double entries = redirector.metric("waymark_cache_entries");
    double misses = lookups("postgres", "miss");

    Concurrently.run(
        10,
        _ ->
            Stream.generate(() -> links.follow(Shortener.unique("no")).problem(404))
                .limit(100)
                .toList());

    assertThat(lookups("postgres", "miss")).isEqualTo(misses + 1000);
    assertThat(redirector.metric("waymark_cache_entries")).isEqualTo(entries).isPositive();
  }

  private double lookups(String tier, String result) {
    return redirector.metric(
        "waymark_cache_lookups_total", "tier=\"" + tier + "\"", "result=\"" + result + "\"");
  }
}
