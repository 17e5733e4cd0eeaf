package dev.waymark.benchmarks.servers;

import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.LaunchException;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.process.Signal;
import dev.waymark.launcher.servers.PostgresAccount;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Another product's server, in a child process that ends with this JVM at the latest.
public final class Peer implements AutoCloseable {
  /// @param probe is sent until the answer begins with `ready`
  private record Server(
      String name, int port, List<String> command, String probe, String ready, Signal stopSignal)
      implements Program {
    Server(String name, int port, List<String> command) {
      this(name, port, command, "GET / HTTP/1.0\r\n\r\n", "HTTP/1.", Signal.TERM);
    }

    @Override
    public ProcessBuilder prepare() {
      return new ProcessBuilder(command);
    }

    @Override
    public boolean isServing(long pid) throws IOException {
      return Loopback.answers(port, probe, ready);
    }
  }

  /// PostgreSQL answers this with R, for authentication, once it takes connections.
  private static final String POSTGRES_STARTUP =
      "\0\0\0\45\0\3\0\0user\0peer\0database\0postgres\0\0";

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

  /// The newest PostgreSQL for which Debian's PostGIS is installed, with the user `peer`. It has 1
  /// GB of buffers, and neither compiles queries nor runs them in parallel, which on one core only
  /// costs.
  public static Peer postgis(Path folder) throws IOException, InterruptedException {
    Path programs =
        IntStream.iterate(30, version -> version > 0, version -> version - 1)
            .filter(version ->
                Files.exists(
                    Path.of("/usr/share/postgresql/" + version + "/extension/postgis.control")))
            .mapToObj(version -> Path.of("/usr/lib/postgresql/" + version + "/bin"))
            .findFirst()
            .orElseThrow(() -> new LaunchException("PostGIS is not installed."));
    PostgresAccount account = PostgresAccount.choose(folder);
    Path cluster = PrivateFiles.createFolder(folder.resolve("cluster"));
    account.takeOver(cluster);
    Commands.run(
        account.command(
            programs.resolve("initdb").toString(),
            "--pgdata=" + cluster,
            "--username=peer",
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C"));
    int port = Loopback.claimPort();
    List<String> command =
        account.command(
            programs.resolve("postgres").toString(),
            "-D",
            cluster.toString(),
            "--listen_addresses=" + Loopback.HOST,
            "--port=" + port,
            "--unix_socket_directories=",
            "--shared_buffers=1GB",
            "--maintenance_work_mem=512MB",
            "--jit=off",
            "--max_parallel_workers_per_gather=0");
    return new Peer(
        folder, new Server("PostGIS", port, command, POSTGRES_STARTUP, "R", Signal.INT));
  }

  public URI url() {
    return url;
  }

  public long pid() {
    return process.handle().orElseThrow().pid();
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
