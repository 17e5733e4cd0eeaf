package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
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
      case KAFKA -> new Kafka(home, libraries);
      case ZOOKEEPER -> new ZooKeeper(home, libraries);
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
