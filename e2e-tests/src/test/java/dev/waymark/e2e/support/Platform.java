package dev.waymark.e2e.support;

import static org.awaitility.Awaitility.await;

import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.harness.Metrics;
import dev.waymark.launcher.local.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/// A running platform. Its data and logs stay in `target/platforms` until the next run.
public record Platform(LaunchedPlatform launched) implements AutoCloseable {
  /// No test runs long enough to repay the optimising compiler, or a collector with threads of its
  /// own. With the default room for code and classes, that collector would stop everything for a
  /// second again and again. The classes are verified in the start that LifecycleTest makes with
  /// the defaults.
  public static final List<String> QUICK_START =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:ReservedCodeCacheSize=512m",
          "-XX:MetaspaceSize=256m",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-BytecodeVerificationRemote");

  /// An option that halves the start of a platform on which only typeahead is tested.
  public static final String TYPEAHEAD_ONLY =
      "--set=waymark.launcher.without=web-search-service,business-service,geo-search-service,shortener-service,analytics-query-service";

  private static final Semaphore STARTING = new Semaphore(1, true);

  /// Starts on empty data, with intervals short enough that no test waits long, and no rate limits.
  public static Platform start(String name, String... options) {
    return startIn(new Launcher(emptyWorkspace(name)), options);
  }

  /// Starts on empty data, with the defaults but for rate limits and crawling loopback.
  public static Platform withDefaults(String name, String... options)
      throws IOException, InterruptedException {
    Stream<String> usual =
        Stream.of(
            "--set=waymark.crawler.allowed-private-hosts=127.0.0.1",
            "--set=waymark.gateway.rate-limit.enabled=false");
    return new Platform(
        new Launcher(emptyWorkspace(name))
            .up(Stream.concat(usual, Stream.of(options)).toArray(String[]::new)));
  }

  /// Starts on whatever data the launcher's workspace holds.
  public static Platform startIn(Launcher launcher, String... options) {
    var all =
        new ArrayList<>(
            List.of(
                "--set",
                "waymark.aggregator.publish-interval=100ms",
                "--set=waymark.crawler.allowed-private-hosts=127.0.0.1",
                "--set=waymark.crawler.timeout=5s",
                "--set=waymark.crawler.lease=3s",
                "--set",
                "waymark.gateway.rate-limit.enabled=false",
                "--set",
                "waymark.launcher.java-options=" + String.join(" ", QUICK_START)));
    all.addAll(List.of(options));
    try {
      var platform = new Platform(upInTurn(launcher, all));
      Contract.learn(platform.visitor().get("/openapi.json").json());
      return platform;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("Waymark did not start", e);
    }
  }

  /// A start takes every core. So they go one at a time, and no test begins while one is queued.
  private static LaunchedPlatform upInTurn(Launcher launcher, List<String> options)
      throws IOException, InterruptedException {
    STARTING.acquire();
    try {
      return launcher.up(options.toArray(String[]::new));
    } finally {
      STARTING.release();
      // It is fair, so this waits for those in the queue.
      STARTING.acquire();
      STARTING.release();
    }
  }

  public static Path emptyWorkspace(String name) {
    Path workspace = Path.of("target", "platforms", name).toAbsolutePath();
    deleteRecursively(workspace);
    return workspace;
  }

  public static void deleteRecursively(Path folder) {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  public Client visitor() {
    return new Client(launched.url(), Map.of());
  }

  public Client admin() {
    return visitor().withKey(launched.adminKey());
  }

  public Site defaultSite() {
    return new Site("default", admin(), visitor());
  }

  /// An empty site, with an editor who has no other.
  public Site newSite() {
    return newSite(Map.of("name", "site-" + UUID.randomUUID()));
  }

  public Site newSite(Map<String, Object> fields) {
    String name =
        admin().post("/api/v1/sites", fields).expect(201).json().required("name").asString();
    return new Site(name, newMember(name, "editor").client(), visitor());
  }

  public Member newMember(String site, String role) {
    String user =
        admin()
            .post(
                "/api/v1/users", Map.of("name", role, "email", UUID.randomUUID() + "@example.com"))
            .expect(201)
            .json()
            .required("id")
            .asString();
    admin().put("/api/v1/sites/" + site + "/members/" + user, Map.of("role", role)).expect(204);
    JsonNode key = admin().post("/api/v1/users/" + user + "/keys", Map.of()).expect(201).json();
    return new Member(
        user, key.required("id").asString(), visitor().withKey(key.required("key").asString()));
  }

  /// A user with one role and one key.
  public record Member(String userId, String keyId, Client client) {}

  /// Waits until each service has polled for accounts twice, and so knows of every change so far. A
  /// shard that is cut off before it has heard of a site cannot answer for it.
  public void awaitDirectories() {
    List<URI> services =
        launched.parts().stream().map(Part::managementUrl).filter(Objects::nonNull).toList();
    for (int poll = 0; poll < 2; poll++) {
      long start = System.nanoTime();
      for (URI service : services) {
        await()
            .until(() ->
                (System.nanoTime() - start) / 1e9
                    > Metrics.sum(service, "waymark_directory_age_seconds"));
      }
    }
  }

  public double metric(String part, String name, String... labels) {
    return Metrics.sum(launched.part(part).managementUrl(), name, labels);
  }

  /// Sends a signal such as `STOP` or `CONT` to a part's process.
  public void signal(String part, String signal) {
    Signals.send(signal, List.of(launched.process(part)));
  }

  /// Kills a part's process, and waits until its successor serves.
  public void killAndAwaitRestart(String part) {
    ProcessHandle process = launched.process(part);
    process.destroyForcibly();
    await()
        .atMost(Duration.ofMinutes(2))
        .ignoreExceptions()
        .until(() ->
            launched.process(part).pid() != process.pid()
                && launched.part(part).state() == Part.State.UP);
  }

  @Override
  public void close() {
    launched.close();
  }
}
