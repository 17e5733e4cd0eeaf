package dev.waymark.benchmarks.servers;

import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.LaunchException;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/// Another product's HTTP server, in a child process that ends with this JVM at the latest.
public final class Peer implements AutoCloseable {
  private record Server(String name, int port, List<String> command) implements Program {
    @Override
    public ProcessBuilder prepare() {
      return new ProcessBuilder(command);
    }

    @Override
    public boolean isServing(long pid) throws IOException {
      return Loopback.answers(port, "GET / HTTP/1.0\r\n\r\n", "HTTP/1.");
    }
  }

  private final URI url;
  private final ChildProcess process;

  private Peer(Path folder, Server server) throws InterruptedException {
    url = URI.create("http://%s:%d".formatted(Loopback.HOST, server.port()));
    process = new ChildProcess(server, folder.resolve("process.pid"), folder.resolve("output.log"));
    process.start();
    IO.println("  Ready at " + url);
  }

  /// The system's nginx, as one process that logs no requests.
  ///
  /// @param shared more directives for its `http` block
  /// @param directives the body of its `server` block
  public static Peer nginx(Path folder, String shared, String directives)
      throws IOException, InterruptedException {
    List<Path> folders =
        Stream.concat(Commands.searchPath().stream(), Stream.of(Path.of("/usr/sbin"))).toList();
    Path nginx =
        Commands.find("nginx", folders)
            .findFirst()
            .orElseThrow(() -> new LaunchException("nginx is not installed."));
    int port = Loopback.claimPort();
    Files.writeString(
        folder.resolve("nginx.conf"),
        """
        daemon off;
        master_process off;
        pid nginx.pid;
        events { worker_connections 4096; }
        http {
          access_log off;
          keepalive_requests 2000000000;
          client_body_temp_path temp;
          fastcgi_temp_path temp;
          proxy_temp_path temp;
          scgi_temp_path temp;
          uwsgi_temp_path temp;
          %s
          server {
            listen %s:%d;
            %s
          }
        }
        """
            .formatted(shared, Loopback.HOST, port, directives));
    var command =
        List.of(nginx.toString(), "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr");
    return new Peer(folder, new Server("nginx", port, command));
  }

  /// One OpenSearch node, without the security plug-in, and with the collector that suits one core.
  public static Peer openSearch(Path folder) throws InterruptedException {
    int port = Loopback.claimPort();
    var command = new ArrayList<>(Commands.java());
    Collections.addAll(
        command,
        "-Xms2g",
        "-Xmx2g",
        "-XX:+AlwaysPreTouch",
        "-XX:+UseSerialGC",
        "-jar",
        Checkout.built("benchmarks/opensearch/target/benchmarks-opensearch.jar").toString(),
        "path.home=" + folder,
        "discovery.type=single-node",
        "network.host=" + Loopback.HOST,
        "http.port=" + port,
        "transport.port=" + Loopback.claimPort(),
        "cluster.routing.allocation.disk.threshold_enabled=false",
        "indices.breaker.total.use_real_memory=false",
        "indices.requests.cache.size=25%",
        "search_backpressure.mode=disabled",
        "task_resource_tracking.enabled=false");
    return new Peer(folder, new Server("OpenSearch", port, command));
  }

  public URI url() {
    return url;
  }

  @Override
  public void close() {
    try {
      process.stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LaunchException("Interrupted while stopping a peer", e);
    }
  }
}
