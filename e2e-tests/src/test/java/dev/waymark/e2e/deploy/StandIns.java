package dev.waymark.e2e.deploy;

import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/// Real servers in place of a deployment's containers, with the passwords that it gives the
/// services.
final class StandIns implements AutoCloseable {

  private final TestServers servers;
  private final Map<String, Integer> ports = new HashMap<>();

  StandIns(Deployment deployment, Path root) throws IOException, SQLException {
    String password = deployment.setting("SPRING_DATASOURCE_PASSWORD");
    PrivateFiles.write(
        PrivateFiles.createFolder(root.resolve("postgres")).resolve("password"), password);
    PrivateFiles.write(
        PrivateFiles.createFolder(root.resolve("redis")).resolve("password"),
        deployment.setting("SPRING_DATA_REDIS_PASSWORD"));
    servers = TestServers.start(root, ServerKind.values());
    for (ServerKind kind : ServerKind.values()) {
      ports.put(kind.partName(), servers.get(kind).endpoint().port());
    }
    try (Connection database =
            DriverManager.getConnection(
                servers.settings().get("spring.datasource.url"), "waymark", password);
        var statement = database.createStatement()) {
      statement.execute("create database waymark");
    }
  }

  Map<String, Integer> ports() {
    return ports;
  }

  @Override
  public void close() {
    servers.close();
  }
}
