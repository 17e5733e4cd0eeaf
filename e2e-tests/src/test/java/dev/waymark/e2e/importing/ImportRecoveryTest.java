package dev.waymark.e2e.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/// Runs on a platform of its own, whose PostgreSQL and processes the tests may stop.
class ImportRecoveryTest {
  private static final String IMPORT = "/api/v1/queries/import";
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @TempDir private static Path folder;
  private static TestServers servers;
  private static Platform platform;

  private final Site site = platform.newSite();

  @BeforeAll
  static void start() {
    servers = TestServers.start(folder, ServerKind.POSTGRES);
    var options = new ArrayList<>(List.of("--processes"));
    servers
        .settings()
        .forEach((name, value) -> options.addAll(List.of("--set", name + "=" + value)));
    platform = Platform.start("import-recovery", options.toArray(String[]::new));
  }

  @AfterAll
  static void stop() {
    try (var _ = servers) {
      platform.close();
    }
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

  private static void killTypeaheadAndAwaitItsSuccessor() {
    ProcessHandle process = platform.launched().process("typeahead-service");
    process.destroyForcibly();
    await()
        .atMost(PATIENCE)
        .ignoreExceptions()
        .until(() ->
            platform.launched().process("typeahead-service").pid() != process.pid()
                && isTypeaheadUp());
  }

  private static boolean isTypeaheadUp() {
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
    killTypeaheadAndAwaitItsSuccessor();

    // An answer has no notice about its rows showing later once they do show.
    await()
        .atMost(PATIENCE)
        .until(() ->
            !site.editor().upload(site.at(IMPORT), file).expect(200).body().contains("will show"));
    assertThat(exported(site, " killed").stream().sorted().toList()).isEqualTo(rows);
  }

  @Test
  void whilePostgresIsDownOnlyImportsAreUnavailable() {
    site.importQueries("outage before");
    byte[] file = "query\noutage during".getBytes(UTF_8);

    servers.get(ServerKind.POSTGRES).suspend();
    try {
      assertThat(site.editor().upload(site.at(IMPORT), file).problem(503)).contains("PostgreSQL");
      assertThat(isTypeaheadUp()).isTrue();
      killTypeaheadAndAwaitItsSuccessor();
      site.editor().with("Prefer", "respond-async").upload(site.at(IMPORT), file).problem(503);
      assertThat(site.suggest("outage")).containsExactly("outage before");
      assertThat(exported(site, "outage")).hasSize(1);
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }

    await()
        .atMost(PATIENCE)
        .until(() -> site.editor().upload(site.at(IMPORT), file).status() == 200);
    assertThat(site.scores("outage")).containsEntry("outage during", 1.0);
  }

  @Test
  @ExtendWith(SharedPlatform.class)
  void anExportGivesAnotherPlatformTheSameScores(Site source) {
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
