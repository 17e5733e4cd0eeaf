package dev.waymark.e2e.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Outages
class ImportRecoveryTest {
  private static final String IMPORT = "/api/v1/queries/import";
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final TestServers servers;
  private final Platform platform;
  private final Site site;

  ImportRecoveryTest(TestServers servers, Platform platform) {
    this.servers = servers;
    this.platform = platform;
    site = platform.newSite();
  }

  private static List<String> exported(Site site, String word) {
    return site.editor()
        .get(site.at("/api/v1/queries/export"))
        .expect(200)
        .body()
        .lines()
        .filter(line -> line.contains(word))
        .toList();
  }

  private boolean isTypeaheadUp() {
    return platform.launched().part("typeahead-service").state() == Part.State.UP;
  }

  @Test
  void anImportWhoseServiceIsKilledCountsOnceWhenItIsSentAgain() {
    List<String> rows =
        IntStream.range(100_000, 400_000)
            .mapToObj(number -> number + " killed,2,2026-03-01")
            .toList();
    byte[] file = ("query,count,date\n" + String.join("\n", rows)).getBytes(UTF_8);

    site.editor().with("Prefer", "respond-async").upload(site.at(IMPORT), file).expect(202);
    await()
        .atMost(PATIENCE)
        .pollInterval(Duration.ofMillis(10))
        .until(() -> !site.suggest("100000 killed").isEmpty());
    platform.killAndAwaitRestart("typeahead-service");

    // An answer has no notice about its rows showing later once they do show.
    await()
        .atMost(PATIENCE)
        .until(() ->
            !site.editor().upload(site.at(IMPORT), file).expect(200).body().contains("will show"));
    assertThat(exported(site, " killed").stream().sorted().toList()).isEqualTo(rows);
  }

  @Slow
  @Test
  void whilePostgresIsDownOnlyImportsAreUnavailable() {
    site.importQueries("outage before");
    byte[] file = "query\noutage during".getBytes(UTF_8);

    platform.awaitDirectories();
    servers.get(ServerKind.POSTGRES).suspend();
    try {
      assertThat(site.editor().upload(site.at(IMPORT), file).problem(503)).contains("PostgreSQL");
      assertThat(isTypeaheadUp()).isTrue();
      platform.killAndAwaitRestart("typeahead-service");
      site.editor().with("Prefer", "respond-async").upload(site.at(IMPORT), file).problem(503);
      assertThat(site.suggest("outage")).containsExactly("outage before");
      assertThat(platform.admin().get(site.at("/api/v1/queries/export")).expect(200).body())
          .contains("outage before");
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }

    await()
        .atMost(PATIENCE)
        .until(() -> site.editor().upload(site.at(IMPORT), file).status() == 200);
    assertThat(site.scores("outage")).containsEntry("outage during", 1.0);
  }

  @Test
  void anExportGivesAnotherSiteTheSameScores(Site source) {
    var random = new Random(2);
    List<String> starts =
        List.of("=", "''=", "-", "@", "\"\"", "a,b;", "İ", "ß", "ｓ", "😀", "Total ");
    Stream<String> awkward =
        IntStream.range(0, 2_000)
            .mapToObj(_ ->
                "\"%s moved %d\",%s,%s"
                    .formatted(
                        starts.get(random.nextInt(starts.size())),
                        random.nextInt(50),
                        Math.pow(10, random.nextDouble(-9, 14)),
                        LocalDate.of(2026, 1, 1).plusDays(random.nextInt(360))));
    Stream<String> extreme =
        Stream.of(
            "old moved,3,1970-01-01", "big moved,1e15,", "big moved,1e15,", "big moved,5e14,");
    source.importQueries(Stream.concat(awkward, extreme).toArray(String[]::new));
    List<String> export = exported(source, " moved");

    site.importQueries(export.toArray(String[]::new));

    assertThat(exported(site, " moved"))
        .hasSizeGreaterThan(400)
        .containsExactlyInAnyOrderElementsOf(export);
    for (String prefix : List.of("= moved", "'= moved", "ss moved", "old moved", "big moved")) {
      assertThat(site.scores(prefix)).isNotEmpty().containsExactlyEntriesOf(source.scores(prefix));
    }
  }
}
