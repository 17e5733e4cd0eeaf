package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.process.StoredSecrets;
import java.io.IOException;
import java.nio.file.Path;

/// A server that runs on this machine, with its files in one folder. Its port is chosen once, so it
/// is the same after a restart.
public sealed interface LocalServer extends Program permits Postgres, Redis, Kafka, ZooKeeper {
  /// Chooses the program, the port and the password. Nothing is started yet.
  static LocalServer of(ServerKind kind, Path folder, ServerLibraries libraries)
      throws IOException {
    Path home = PrivateFiles.createFolder(folder.toAbsolutePath());
    return switch (kind) {
      case POSTGRES -> new Postgres(home, libraries);
      case REDIS -> new Redis(home, libraries);
      case KAFKA -> new Kafka(home, libraries, StoredSecrets.replaceable(home.resolve("password")));
      case ZOOKEEPER ->
          new ZooKeeper(home, libraries, StoredSecrets.replaceable(home.resolve("password")));
    };
  }

  /// One that stands in for an external server in a test. Kafka and ZooKeeper take anyone, as their
  /// images do, until the test says otherwise.
  static LocalServer standIn(ServerKind kind, Path folder) throws IOException {
    Path home = PrivateFiles.createFolder(folder.toAbsolutePath());
    var libraries = new ServerLibraries();
    return switch (kind) {
      case POSTGRES, REDIS -> of(kind, home, libraries);
      case KAFKA -> new Kafka(home, libraries, "");
      case ZOOKEEPER -> new ZooKeeper(home, libraries, "");
    };
  }

  Endpoint endpoint();

  /// Which program this is, such as `PostgreSQL 18.4.0 (bundled)`.
  String description();

  @Override
  default String name() {
    return endpoint().kind().partName();
  }
}
