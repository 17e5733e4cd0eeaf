package dev.waymark.e2e.deploy;

import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.servers.Endpoint;
import dev.waymark.launcher.servers.LocalServer;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.ServerLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/// The launcher's servers in place of a deployment's, with the passwords that it gives the
/// services.
public final class StandIns implements AutoCloseable {

  /// Kafka tells its clients where to call it next.
  private record Advertising(LocalServer kafka, Path folder, int port) implements Program {

    @Override
    public String name() {
      return kafka.name();
    }

    @Override
    public ProcessBuilder prepare() throws IOException, InterruptedException {
      ProcessBuilder command = kafka.prepare();
      Files.writeString(
          folder.resolve("server.properties"),
          "advertised.listeners=PLAINTEXT://%s:%d\n".formatted(Loopback.HOST, port),
          StandardOpenOption.APPEND);
      return command;
    }

    @Override
    public boolean isServing(long pid) throws IOException {
      return kafka.isServing(pid);
    }
  }

  private final Processes processes;
  private final Map<String, Integer> ports = new HashMap<>();
  private final Map<ServerKind, Endpoint> endpoints = new EnumMap<>(ServerKind.class);

  public StandIns(Deployment deployment, Path root, Network network) throws IOException {
    processes = new Processes(root);
    Map<ServerKind, String> passwords =
        Map.of(
            ServerKind.POSTGRES, deployment.setting("SPRING_DATASOURCE_PASSWORD"),
            ServerKind.REDIS, deployment.setting("SPRING_DATA_REDIS_PASSWORD"));
    for (ServerKind kind : ServerKind.values()) {
      Path folder = PrivateFiles.createFolder(root.resolve(kind.partName()));
      if (passwords.containsKey(kind)) {
        PrivateFiles.write(folder.resolve("password"), passwords.get(kind));
      }
      LocalServer server = LocalServer.of(kind, folder, new ServerLibraries());
      int port = network.portFor(server.name(), server.endpoint().port());
      endpoints.put(kind, server.endpoint());
      ports.put(server.name(), port);
      processes.add(kind == ServerKind.KAFKA ? new Advertising(server, folder, port) : server);
    }
  }

  public void start() throws InterruptedException, SQLException {
    processes.start();
    execute("postgres", "create database waymark");
  }

  public void execute(String database, String sql) throws SQLException {
    Endpoint postgres = endpoints.get(ServerKind.POSTGRES);
    try (var connection =
            DriverManager.getConnection(
                "jdbc:postgresql://" + postgres.address() + "/" + database,
                "waymark",
                postgres.password());
        var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /// Where the services are to call each.
  public Map<String, Integer> ports() {
    return ports;
  }

  public Processes processes() {
    return processes;
  }

  @Override
  public void close() {
    processes.close();
  }
}
