package dev.waymark.launcher.servers;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/// Real servers for a test: child processes, or containers under `mvn verify -Pcontainers`.
///
/// ```java
/// try (var servers = TestServers.start(temporaryFolder, ServerKind.KAFKA)) {
///   String brokers = servers.get(ServerKind.KAFKA).endpoint().address();
///   Map<String, String> springSettings = servers.settings();
/// }
/// ```
///
/// Servers that are never closed end with the JVM.
public final class TestServers implements AutoCloseable {
  private final Map<ServerKind, TestServer> servers = new EnumMap<>(ServerKind.class);

  private TestServers() {}

  public static boolean useContainers() {
    return Boolean.getBoolean("waymark.test.containers");
  }

  /// Starts servers side by side, with their files under a folder, and returns once all serve.
  public static TestServers start(Path folder, ServerKind... kinds) {
    var started = new TestServers();
    for (ServerKind kind : kinds) {
      started.servers.put(
          kind,
          useContainers() ? ContainerTestServer.of(kind) : ProcessTestServer.of(kind, folder));
    }
    try {
      started.inParallel(TestServer::start);
    } catch (RuntimeException e) {
      started.close();
      throw e;
    }
    return started;
  }

  public TestServer get(ServerKind kind) {
    return requireNonNull(servers.get(kind), () -> kind + " was not started");
  }

  /// The Spring settings with which a service reaches all of these servers.
  public Map<String, String> settings() {
    Map<String, String> settings = new TreeMap<>();
    servers.values().forEach(server -> settings.putAll(server.endpoint().settings()));
    return settings;
  }

  @Override
  public void close() {
    inParallel(TestServer::stop);
  }

  private void inParallel(Consumer<TestServer> action) {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      servers.values().stream()
          .map(server -> CompletableFuture.runAsync(() -> action.accept(server), threads))
          .toList()
          .forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
