package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Photos;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/// An [Ordeal] without faults and a [Crowd], while sites are made, filled and deleted. It lasts
/// `-Dwaymark.minutes`.
@Slow
@StartsPlatforms
class SoakTest {

  private static final Duration LENGTH =
      Duration.ofMinutes(Integer.getInteger("waymark.minutes", 60));
  private static final Duration ROUND = Duration.ofMinutes(1);
  private static final int ROWS = 1000;

  private static final long HEAP_KB = 1 << 20;

  /// So that the services' resident memory grows only by what is native.
  private static final String WHOLE_HEAP =
      "--set=waymark.launcher.java-options=-Xms1g -Xmx1g -XX:+AlwaysPreTouch";

  /// What may differ by chance, besides a twentieth. What the servers keep on disk grows with the
  /// data, and is only printed.
  private static final Map<String, Long> SLACK =
      Map.of(
          "services disk KB",
          8192L,
          "services files",
          200L,
          "heap KB",
          8192L,
          "resident KB",
          16_384L,
          "threads",
          8L,
          "open files",
          32L,
          "mappings",
          64L,
          "processes",
          8L);

  private final List<Footprint> footprints = new ArrayList<>();

  @Test
  void theLastThirdTakesNoMoreThanTheSecond() throws Exception {
    try (var platform = Platform.withDefaults("soak", WHOLE_HEAP);
        var ordeal = new Ordeal(platform.admin())) {
      Client admin = platform.admin();
      OwnSite steady = OwnSite.create(admin, "steady");
      untilServed(() -> fill(steady, admin));
      List<String> codes =
          admin.get(steady.at("/api/v1/links")).expect(200).json().findValuesAsString("code");

      try (var crowd = new Crowd(platform.visitor(), steady, codes)) {
        assertThat(ordeal.endure(() -> churn(platform))).isEmpty();
        IO.println("Answers by status: " + crowd.statuses());
        assertThat(crowd.statuses().keySet()).isSubsetOf(200, 202, 204, 302, 404, 503);
      }
    }

    var softly = new SoftAssertions();
    for (String name : footprints.getFirst().amounts().keySet()) {
      long heap = name.equals("services resident KB") ? HEAP_KB : 0;
      long second = medianOf(name, 1) - heap;
      long last = medianOf(name, 2) - heap;
      IO.println("%-28s %,12d %,12d %,12d".formatted(name, medianOf(name, 0) - heap, second, last));
      SLACK.forEach((unit, slack) -> {
        if (name.endsWith(unit)) {
          softly.assertThat(last).as(name).isLessThanOrEqualTo(second + second / 20 + slack);
        }
      });
    }
    softly.assertAll();
  }

  private void churn(Platform platform) throws IOException, InterruptedException {
    long end = System.nanoTime() + LENGTH.toNanos();
    while (System.nanoTime() - end < 0) {
      long next = System.nanoTime() + ROUND.toNanos();
      OwnSite site = OwnSite.create(platform.admin(), "passing-" + footprints.size());
      untilServed(() -> use(site, platform.admin()));
      platform.admin().delete("/api/v1/sites/" + site.field("name")).expect(204);
      Thread.sleep(Duration.ofNanos(Math.max(0, next - System.nanoTime())));
      footprints.add(Footprint.of(platform));
      IO.println(Instant.now() + " " + footprints.getLast().amounts());
    }
  }

  /// A busy machine may run out a time-out, which is not what is tested here.
  private static void untilServed(Runnable work) {
    await()
        .atMost(Duration.ofMinutes(10))
        .pollDelay(Duration.ZERO)
        .ignoreException(Refusal.class)
        .untilAsserted(work::run);
  }

  private static void use(OwnSite site, Client admin) {
    fill(site, admin);
    Stream.of(BulkFile.values()).forEach(kind -> kind.exportFrom(site, admin));
    Refusal.unless(() -> admin.get(site.at("/api/v1/search?q=" + BulkFile.wordOf(1))), 200);
    String business =
        Refusal.unless(
                () ->
                    admin.get(site.at("/api/v1/business/search?latitude=50&longitude=10&radius=5")),
                200)
            .json()
            .findValue("id")
            .asString();
    Refusal.unless(
        () ->
            Photos.upload(
                admin, site.at("/api/v1/business/" + business + "/images"), "file", Photos.jpeg()),
        201);
    new Events(admin.with("Waymark-Exact", "true"), site).read(0);
  }

  private static void fill(OwnSite site, Client admin) {
    Stream.of(BulkFile.values()).forEach(kind -> kind.importInto(site, admin, 0, ROWS));
  }

  private long medianOf(String name, int third) {
    int size = footprints.size() / 3;
    return footprints.subList(third * size, (third + 1) * size).stream()
        .map(footprint -> footprint.amounts().get(name))
        .sorted()
        .toList()
        .get(size / 2);
  }
}
