package dev.waymark.e2e.analytics;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class ExplorationsTest {
  private static final int RUNNING = 2;
  private static final int WAITING = 200;

  /// So many that the gateway lets all of each one's in.
  private static final int SITES = 4;

  @Test
  void withEveryTurnTakenCubesAnswerAndEventsAreCollectedAndBuilt(Platform platform)
      throws Exception {
    List<Property> all = Stream.generate(() -> Property.on(platform)).limit(SITES).toList();
    all.forEach(each -> each.load("timestamp,client_id,event_name", "2026-03-01,ada,scroll"));
    Property stalled = all.getFirst();
    Property other = Property.on(platform);
    // An admin is not held to a site's ten at once.
    List<Report> exact =
        all.stream()
            .map(each -> each.report("", "eventCount").by(platform.admin()).exact())
            .toList();
    var explorations = new ArrayList<Future<Answer>>();

    try (var threads = Executors.newVirtualThreadPerTaskExecutor();
        var _ = new StalledFile(factsOf(platform, all.get(0)));
        var _ = new StalledFile(factsOf(platform, all.get(1)));
        var _ = new StalledFile(factsOf(platform, all.get(2)));
        var _ = new StalledFile(factsOf(platform, all.get(3)))) {
      for (int sent = 0; sent < RUNNING + WAITING; sent++) {
        explorations.add(threads.submit(exact.get(sent % SITES)::send));
      }
      await()
          .atMost(Duration.ofSeconds(30))
          .until(
              () ->
                  platform.metric(
                      "analytics-query-service", "waymark_analytics_explorations_waiting"),
              waiting -> waiting == WAITING);
      assertThat(exact.getFirst().refusal(503, "UNAVAILABLE")).contains("Too many explorations");

      assertThat(stalled.report("eventName", "eventCount").rows()).containsExactly("scroll|1");
      other.collect("{'client_id': 'bo', 'events': [{'name': 'sign_up'}]}").expect(204);
      other.refresh();
      assertThat(other.report("eventName", "eventCount").rows()).containsExactly("sign_up|1");
      assertThat(explorations).noneMatch(Future::isDone);
    }

    // Those that had opened the pipe found no facts in it.
    assertThat(explorations)
        .filteredOn(answer -> answer.resultNow().status() == 200)
        .hasSizeGreaterThanOrEqualTo(WAITING);
  }

  private static Path factsOf(Platform platform, Property property) throws SQLException {
    try (var database = Database.connect(platform)) {
      List<String> layers =
          Database.column(
              database,
              "select file_id from analytics.layer where is_current and site_id = "
                  + property.siteId());
      assertThat(layers).hasSize(1);
      return property.folderOn(platform).resolve(layers.getFirst() + ".parquet");
    }
  }

  /// A disk that hangs: until this is closed, a named pipe stands in the file's place, and whoever
  /// opens it waits.
  private static final class StalledFile implements AutoCloseable {
    private final Path file;
    private final Path original;
    private final Path pipe;

    StalledFile(Path file) throws IOException, InterruptedException {
      this.file = file;
      pipe = file.resolveSibling(".pipe");
      Commands.run(List.of("mkfifo", pipe.toString()));
      original = Files.move(file, file.resolveSibling(".original"));
      Files.createLink(file, pipe);
    }

    @Override
    public void close() throws IOException {
      Files.move(original, file, ATOMIC_MOVE);
      // A writer wakes the readers, and one that also reads does not wait for any.
      FileChannel.open(pipe, READ, WRITE).close();
      Files.delete(pipe);
    }
  }
}
