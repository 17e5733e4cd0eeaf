package dev.waymark.e2e.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/// Each part of the data folder is on a disk of its own, which fills up while every product is
/// written to.
@Slow
@StartsPlatforms
@DisabledIfSystemProperty(
    named = "waymark.test.containers",
    matches = "true",
    disabledReason = "It fills the disks of the launcher's own servers")
class FullDiskTest {
  private static final Duration WRITING_TIME = Duration.ofSeconds(10);
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final int MAX_WRITES = 100;
  private static final List<String> FOLDERS =
      List.of(
          "",
          "services",
          "servers/objects",
          "servers/postgres",
          "servers/kafka",
          "servers/zookeeper");
  private static final Map<String, SmallDisk> DISKS = new HashMap<>();
  private static final AtomicInteger WORDS = new AtomicInteger(100_000);

  private static Platform platform;

  private record Sent(Write write, String word, Answer answer) {
    static Sent now(Write write, Site site) {
      String word = "w" + WORDS.incrementAndGet();
      return new Sent(write, word, write.send(site, word));
    }

    @Override
    public String toString() {
      return "%s %s: %d %s".formatted(write, word, answer.status(), answer.body());
    }

    boolean isAcknowledged() {
      return answer.status() < 300;
    }
  }

  @BeforeAll
  static void start() throws IOException, InterruptedException {
    var launcher = new Launcher(Platform.emptyWorkspace("full-disk"));
    for (String folder : FOLDERS) {
      DISKS.put(folder, SmallDisk.mount(launcher.dataFolder().root().resolve(folder)));
      launcher.dataFolder().claim("").close();
    }
    platform = Platform.startIn(launcher, "--set=waymark.analytics.quota.tokens-per-hour=1000000");
  }

  @AfterAll
  static void stop() throws IOException, InterruptedException {
    try (var _ = DISKS.get("");
        var _ = platform) {
      if (platform != null) {
        Commands.run(
            List.of(
                "cp",
                "-R",
                platform.launched().launcher().dataFolder().logs().toString(),
                platform.launched().launcher().workspace().toString()));
      }
    }
  }

  /// The folders that are full, and writes that cannot succeed then.
  static Stream<Arguments> cases() {
    return Stream.of(
        arguments(List.of(""), EnumSet.of(Write.IMAGE)),
        arguments(
            List.of("services"), EnumSet.of(Write.QUERIES, Write.DOCUMENTS, Write.EVENT_FILE)),
        arguments(
            List.of("servers/objects"), EnumSet.of(Write.DOCUMENTS, Write.IMAGE, Write.EVENT_FILE)),
        arguments(List.of("servers/postgres"), EnumSet.of(Write.DOCUMENTS)),
        arguments(List.of("servers/kafka"), EnumSet.of(Write.QUERIES, Write.HIT)),
        arguments(FOLDERS, EnumSet.complementOf(EnumSet.of(Write.LINK))));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void writesAreRefusedOrKeptAndAllRecovers(List<String> folders, Set<Write> impossible)
      throws Exception {
    Site site = platform.newSite();
    long services = platform.launched().process("gateway").pid();
    var sent = new ConcurrentLinkedQueue<Sent>();

    for (String folder : folders) {
      DISKS.get(folder).fill();
    }
    try {
      // These need no disk to be taken, and keep the aggregator and the shards writing.
      IntStream.range(0, 200).forEach(number -> site.search("query " + number, "a", "b", "c"));
      forEachWrite(write -> sendUntilRefused(write, site, sent));
    } finally {
      for (String folder : folders) {
        DISKS.get(folder).makeRoom();
      }
    }

    List<Sent> refused = sent.stream().filter(one -> !one.isAcknowledged()).toList();
    assertThat(refused)
        .allSatisfy(one -> assertThat(one.answer.status()).as("%s", one).isEqualTo(503))
        .map(Sent::write)
        .containsAll(impossible);
    forEachWrite(write ->
        sent.add(
            await().atMost(PATIENCE).until(() -> Sent.now(write, site), Sent::isAcknowledged)));
    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () -> site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204));
    for (Sent one : sent.stream().filter(Sent::isAcknowledged).toList()) {
      await().atMost(PATIENCE).untilAsserted(() -> one.write.assertStored(site, one.word));
    }
    assertThat(platform.launched().process("gateway").pid())
        .as("the services' process")
        .isEqualTo(services);
  }

  private static void sendUntilRefused(Write write, Site site, Queue<Sent> sent) {
    long deadline = System.nanoTime() + WRITING_TIME.toNanos();
    for (int count = 0; count < MAX_WRITES && System.nanoTime() - deadline < 0; count++) {
      Sent one = Sent.now(write, site);
      sent.add(one);
      if (!one.isAcknowledged()) {
        return;
      }
    }
  }

  private static void forEachWrite(Consumer<Write> work) {
    List<Write> writes = List.of(Write.values());
    Concurrently.run(
        writes.size(),
        number -> {
          work.accept(writes.get(number));
          return number;
        });
  }
}
