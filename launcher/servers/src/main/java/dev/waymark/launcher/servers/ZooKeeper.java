package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// A standalone ZooKeeper server.
final class ZooKeeper implements LocalServer {
  private final Path folder;
  private final ServerLibraries libraries;
  private final Endpoint endpoint;

  /// @param password empty if it is to take anyone
  ZooKeeper(Path folder, ServerLibraries libraries, String password) {
    this.folder = folder;
    this.libraries = libraries;
    endpoint = new Endpoint(ServerKind.ZOOKEEPER, Loopback.HOST, Loopback.claimPort(), password);
  }

  @Override
  public Endpoint endpoint() {
    return endpoint;
  }

  @Override
  public String description() {
    return "ZooKeeper %s (bundled)".formatted(libraries.version("zookeeper"));
  }

  @Override
  public ProcessBuilder prepare() throws IOException {
    var settings =
        new HashMap<>(
            Map.of(
                "dataDir", folder.toString(),
                "clientPortAddress", endpoint.host(),
                "clientPort", Integer.toString(endpoint.port()),
                "forceSync", "yes",
                "tickTime", "500",
                "maxSessionTimeout", "60000",
                "maxClientCnxns", "0",
                "preAllocSize", "1024",
                "autopurge.purgeInterval", "1",
                "admin.enableServer", "false"));
    if (!endpoint.password().isEmpty()) {
      settings.putAll(demandingThePassword());
    }
    Path file = PrivateFiles.write(folder.resolve("zoo.cfg"), settings);
    List<String> options =
        List.of(
            "-Xms16m",
            "-Xmx256m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    // Without peers this runs standalone. Unlike ZooKeeperServerMain, it also purges old snapshots.
    return new ProcessBuilder(
        libraries.java(
            options, "org.apache.zookeeper.server.quorum.QuorumPeerMain", file.toString()));
  }

  /// Only the owner gets in, so nodes need no lists, which would not know a replaced password.
  private Map<String, String> demandingThePassword() {
    return Map.of(
        "authProvider.1", "dev.waymark.launcher.servers.child.OnePassword",
        "waymark.login", "waymark:" + endpoint.password(),
        "enforce.auth.enabled", "true",
        "enforce.auth.schemes", "digest",
        "skipACL", "yes");
  }

  @Override
  public boolean isServing(long pid) throws IOException {
    return Loopback.answers(endpoint.port(), "srvr", "Zookeeper version");
  }
}
