package dev.waymark.e2e.lifecycle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.release.UnpackedRelease;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.harness.CommandResult;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.ProcessIdentity;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The life of one platform's data. A start is slow, so this is one story with three of them: from
/// the release archive in a shared JVM, from a backup with `--processes`, and with an external
/// server.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@DisabledIfSystemProperty(
    named = "waymark.test.containers",
    matches = "true",
    disabledReason = "It is about the servers that the launcher itself starts")
@StartsPlatforms
class LifecycleTest {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final String LEARNED = "zanzibar ferry";

  @TempDir static Path external;

  private Platform platform;
  private Launcher launcher;
  private TestServers externalServers;
  private Map<String, Double> demoScores;
  private UnpackedRelease release;
  private List<String> releasedFiles;
  private FiveProducts products;
  private List<String> answers;

  @BeforeAll
  void start() throws Exception {
    release = UnpackedRelease.get();
    releasedFiles = release.names();
    platform =
        Platform.startIn(release.launcherIn(Platform.emptyWorkspace("life cycle")), "--demo");
    launcher = platform.launched().launcher();
    externalServers = TestServers.start(external, ServerKind.ZOOKEEPER);
  }

  @AfterAll
  void stop() {
    platform.close();
    externalServers.close();
  }

  @Test
  @Order(1)
  void theDemoIsLoadedOnceWaymarkIsReady() throws Exception {
    demoScores = site().scores("hik");

    assertThat(demoScores).hasSize(10);
    assertThat(platform.launched().output())
        .contains("Waymark is ready at " + platform.launched().url(), "bin/waymark suggest hik");
    assertThat(run("suggest", "hik").lines()).element(1).asString().matches("1 +hiking boots");
  }

  @Test
  @Order(2)
  void theAdminKeyIsGeneratedIntoAPrivateFile() throws IOException {
    Path file = launcher.dataFolder().adminKey();

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    platform
        .visitor()
        .withKey(Files.readString(file).strip())
        .get("/api/v1/queries?prefix=")
        .expect(200);
  }

  @Test
  @Order(3)
  void twoPlatformsRunSideBySideAndShareNothing(Platform other) {
    learn(LEARNED);

    assertThat(other.newSite().suggest(LEARNED)).isEmpty();
    other
        .visitor()
        .withKey(platform.launched().adminKey())
        .get("/api/v1/queries?prefix=")
        .problem(401);
    other.close(); // No later test uses it, and it would slow the starts that follow.
  }

  @Test
  @Order(4)
  void theReleaseRunsAllFiveProductsAndWritesNothingIntoItself() throws IOException {
    products = FiveProducts.fill(platform);

    answers = products.awaitAnswers(platform);

    assertThat(release.names()).isEqualTo(releasedFiles);
  }

  @Test
  @Order(5)
  void aRunningPlatformIsNotBackedUp() throws Exception {
    CommandResult result = launcher.run("backup", "early.tar.gz", "--data", "data");

    assertThat(result.status()).isOne();
    assertThat(result.errors()).contains("is in use", "Stop it first");
    assertThat(launcher.workspace().resolve("early.tar.gz")).doesNotExist();
  }

  @Test
  @Order(6)
  void aKilledLauncherTakesItsProcessesWithIt() {
    List<ProcessIdentity> processes = processes();

    platform.launched().launcherProcess().destroyForcibly();

    await().atMost(PATIENCE).untilAsserted(() -> assertEnded(processes));
  }

  /// The rest of the story happens in the new folder, and from the checkout.
  @Test
  @Order(7)
  void whatAKilledPlatformLeftIsBackedUpAndRestoredElsewhere() throws Exception {
    String backup = launcher.workspace().resolve("backup.tar.gz").toString();
    String adminKey = Files.readString(launcher.dataFolder().adminKey());

    run("backup", backup);
    // No absolute path may lead back to the old folder.
    Platform.deleteRecursively(launcher.dataFolder().server("objects"));
    launcher = new Launcher(Platform.emptyWorkspace("restored"));
    run("restore", backup);

    assertThat(launcher.dataFolder().adminKey()).hasContent(adminKey);
  }

  @Test
  @Order(8)
  void aStartWithProcessesFindsTheData() throws Exception {
    restart(
        launcher,
        "--processes",
        Platform.TYPEAHEAD_ONLY,
        "--set=waymark.launcher.java-options=" + String.join(" ", Platform.QUICK_START));

    assertDataIsWhole();
    JsonNode status = JsonMapper.shared().readTree(run("status", "--json"));
    assertThat(status.findValuesAsString("name"))
        .contains(
            "postgres",
            "redis",
            "kafka",
            "zookeeper",
            "gateway",
            "trie-shard-service-1",
            "trie-shard-service-2");
    assertThat(status.findValuesAsString("state")).containsOnly("up");
    assertThat(status.findValuesAsString("pid")).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"trie-shard-service-1", "zookeeper", "kafka", "postgres"})
  @Order(9)
  void aKilledPartIsRestartedAndNoSuggestionFails(String name) {
    ProcessHandle killed = platform.launched().process(name);

    killed.destroyForcibly();

    await()
        .atMost(PATIENCE)
        .pollInterval(Duration.ofMillis(500))
        .until(() -> {
          assertThat(site().suggest("z")).containsExactly(LEARNED);
          Part part = platform.launched().part(name);
          return part.state() == Part.State.UP && part.process().pid() != killed.pid();
        });
  }

  @Test
  @Order(10)
  void searchesCountAgainAfterThoseRestarts() {
    learn("yurt hire");
  }

  @Test
  @Order(11)
  void aStartEndsTheOrphansOfAKilledLauncherAndLoadsNoDemoTwice() throws Exception {
    List<ProcessIdentity> orphans = processes();
    // Without their guards, the parts outlive the launcher.
    platform
        .launched()
        .launcherProcess()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("waymark-guard"))
        .forEach(ProcessHandle::destroyForcibly);
    ProcessHandle kafka = platform.launched().process("kafka");
    platform.launched().launcherProcess().destroyForcibly();
    platform.launched().awaitExit();
    assertThat(kafka.isAlive()).isTrue();

    String zooKeeper = externalServers.get(ServerKind.ZOOKEEPER).endpoint().address();
    restart(
        launcher.with("WAYMARK_ADMIN_KEY", "the-operators-own-key"),
        "--demo",
        "--set",
        "waymark.zookeeper.connect-string=" + zooKeeper);

    assertEnded(orphans);
    assertDataIsWhole();
    assertThat(site().suggest("yurt")).containsExactly("yurt hire");
  }

  @Test
  @Order(12)
  void allFiveProductsAnswerAsTheyDidBeforeTheBackup() {
    assertThat(products.answersOf(platform)).isEqualTo(answers);
  }

  @Test
  @Order(13)
  void anExternalServerTakesThePlaceOfTheEmbeddedOne() throws Exception {
    assertThat(run("status")).contains("kafka").doesNotContain("zookeeper");
    int port = externalServers.get(ServerKind.ZOOKEEPER).endpoint().port();
    try (var socket = new Socket(InetAddress.ofLiteral(Loopback.HOST), port)) {
      socket.getOutputStream().write("srvr".getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .as("ZooKeeper's last transaction")
          .containsPattern("Zxid: 0x[1-9a-f]");
    }
  }

  @Test
  @Order(14)
  void theKeyInTheEnvironmentReplacesTheGeneratedOne() throws IOException {
    String generated = Files.readString(launcher.dataFolder().adminKey()).strip();

    platform.visitor().withKey("the-operators-own-key").get("/api/v1/queries?prefix=").expect(200);
    platform.visitor().withKey(generated).get("/api/v1/queries?prefix=").problem(401);
  }

  @Test
  @Order(15)
  void aStopAnswersTheRequestUnderWayAndLeavesNoProcess() throws Exception {
    List<ProcessIdentity> processes = processes();
    List<Part> services =
        platform.launched().parts().stream().filter(part -> part.managementUrl() != null).toList();
    long servicesPid = platform.launched().process("gateway").pid();

    try (var search = new SlowSearch(platform.launched().url())) {
      platform.launched().launcherProcess().destroy();
      await()
          .atMost(PATIENCE)
          .until(() -> logOf("gateway", servicesPid).contains("Commencing graceful shutdown"));
      assertThat(search.finish()).isEqualTo("HTTP/1.1 202 Accepted");
    }

    assertThat(platform.launched().awaitExit()).isZero();
    assertEnded(processes);
    assertThat(services)
        .allSatisfy(service ->
            assertThat(logOf(service.name(), servicesPid)).contains("Graceful shutdown complete"));
  }

  private void restart(Launcher with, String... options) throws IOException, InterruptedException {
    platform.close();
    platform = new Platform(with.up(options));
  }

  private Site site() {
    return new Site("default", platform.admin(), platform.visitor());
  }

  private void learn(String query) {
    site().search(query, "a", "b", "c");
    await()
        .atMost(PATIENCE)
        .untilAsserted(() -> assertThat(site().suggest(query)).containsExactly(query));
  }

  /// Asks once: "ready" promises that stored data is served.
  private void assertDataIsWhole() {
    assertThat(site().suggest("z")).containsExactly(LEARNED);
    Map<String, Double> scores = site().scores("hik");
    assertThat(scores.keySet()).containsExactlyElementsOf(demoScores.keySet());
    // Midnight may have passed, so a score may have decayed, but none has grown.
    scores.forEach((query, score) ->
        assertThat(score).isBetween(demoScores.get(query) / 1.21, demoScores.get(query)));
  }

  private String run(String... arguments) throws IOException, InterruptedException {
    var all = new ArrayList<>(List.of(arguments));
    all.addAll(List.of("--data", launcher.dataFolder().root().toString()));
    CommandResult result = launcher.run(all.toArray(String[]::new));
    assertThat(result.status()).as(result.errors()).isZero();
    return result.output();
  }

  /// What a service has logged from one process.
  private String logOf(String service, long pid) throws IOException {
    try (Stream<String> lines =
        Files.lines(launcher.dataFolder().logs().resolve(service + ".log"))) {
      return lines
          .filter(line -> line.contains("\"pid\":" + pid + ","))
          .collect(Collectors.joining("\n"));
    }
  }

  private List<ProcessIdentity> processes() {
    return platform.launched().launcherProcess().descendants().map(ProcessIdentity::of).toList();
  }

  private static void assertEnded(List<ProcessIdentity> processes) {
    assertThat(processes).isNotEmpty().allSatisfy(process -> assertThat(process.find()).isEmpty());
  }
}
