package dev.waymark.e2e.lifecycle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.MainJobs;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

/// The steps that `docs/backup.md` gives for a cluster, with copies of a stopped platform's folders
/// for backups. The launcher's Redis is empty at every start.
@Slow
@StartsPlatforms
@DisabledIfSystemProperty(
    named = "waymark.test.containers",
    matches = "true",
    disabledReason = "It swaps the folders of the launcher's own servers")
class ClusterRestoreTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private final Launcher launcher = new Launcher(Platform.emptyWorkspace("cluster-restore"));
  private final DataFolder data = launcher.dataFolder();
  private final Path saved = launcher.workspace();

  @Test
  void postgresGoesBackInTimeAndThenKafkaIsLost() throws Exception {
    FiveProducts kept;
    FiveProducts deleted;
    List<String> answers;
    String export;
    try (Platform platform = start()) {
      kept = FiveProducts.fill(platform);
      deleted = FiveProducts.fill(platform);
      answers = kept.awaitAnswers(platform);
      deleted.awaitAnswers(platform);
      export =
          platform.admin().get("/api/v1/queries/export?site=" + deleted.name()).expect(200).body();
    }
    copy(data.server("postgres"), saved.resolve("postgres"));
    copy(data.server("objects"), saved.resolve("objects"));

    try (Platform platform = start()) {
      platform.admin().delete("/api/v1/sites/" + deleted.name()).expect(204);
      Site lost = platform.newSite();
      lost.importQueries("private matter,5");
      collect(platform, kept.on(platform));
      await().atMost(PATIENCE).untilAsserted(() -> assertThat(lost.suggest("pri")).hasSize(1));
    }
    PrivateFiles.deleteFolder(data.server("postgres"));
    copy(saved.resolve("postgres"), data.server("postgres"));
    copy(saved.resolve("objects"), data.server("objects"));

    try (Platform platform = start()) {
      run("earlier-database.sql", platform);

      assertThat(kept.answersOf(platform)).isEqualTo(answers);
      deleted.on(platform).importQueries("risen again,5");
      assertThat(deleted.on(platform).suggest("ris")).containsExactly("risen again");
      FiveProducts made = FiveProducts.fill(platform);
      assertThat(made.on(platform).suggest("pri")).isEmpty();
      assertThat(collect(platform, kept.on(platform)))
          .as("the lost event and a new one")
          .isEqualTo("1");
      new MainJobs(platform.admin(), platform.visitor()).all().forEach(Runnable::run);
    }
    PrivateFiles.deleteFolder(data.server("kafka"));
    PrivateFiles.deleteFolder(data.server("zookeeper"));
    PrivateFiles.deleteFolder(data.root().resolve("services"));

    try (Platform platform = start()) {
      run("empty-kafka.sql", platform);
      Site back = deleted.on(platform);
      back.editor().upload(back.at("/api/v1/queries/import"), export.getBytes(UTF_8)).expect(200);
      kept.on(platform).importQueries(FiveProducts.QUERIES);

      deleted.awaitAnswers(platform);
      assertThat(kept.awaitAnswers(platform)).isEqualTo(answers);
      assertThat(collect(platform, kept.on(platform))).isEqualTo("2");
      await()
          .atMost(PATIENCE)
          .untilAsserted(() ->
              assertThat(platform.defaultSite().suggest("stov"))
                  .as("a crawled title")
                  .containsExactly("stoves"));
    }
  }

  private Platform start() {
    return Platform.startIn(launcher);
  }

  /// Sends an event through Kafka, and gives the number of such events that the site then has.
  private static String collect(Platform platform, Site site) {
    JsonNode property = site.editor().get("/api/v1/sites/" + site.name()).expect(200).json();
    platform
        .visitor()
        .post(
            "/mp/collect?measurement_id=%s&api_secret=%s"
                .formatted(
                    property.get("measurementId").asString(), property.get("apiSecret").asString()),
            Map.of("client_id", "c", "events", List.of(Map.of("name", "sign_up"))))
        .expect(204);
    site.editor().post(site.at("/api/v1/analytics/refresh"), "{}").expect(204);
    String report =
        """
        {"dateRanges": [{"startDate": "yesterday", "endDate": "today"}], "metrics": [{"name": "eventCount"}]}
        """;
    return site.editor()
        .post("/v1beta/properties/" + site.propertyId() + ":runReport", report)
        .expect(200)
        .json()
        .at("/rows/0/metricValues/0/value")
        .asString();
  }

  private static void run(String script, Platform platform) throws IOException, SQLException {
    try (Connection database = Database.connect(platform);
        var statement = database.createStatement()) {
      statement.execute(
          Files.readString(Checkout.root().resolve("deploy/restore").resolve(script)));
    }
  }

  /// Adds to the target, as removing a bucket's delete markers does.
  private static void copy(Path source, Path target) throws IOException, InterruptedException {
    Commands.run(List.of("cp", "-Rp", source + "/.", Files.createDirectories(target).toString()));
  }
}
