package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.LaunchException;
import java.util.Set;

/// A kind of machine for which PostgreSQL and Redis are bundled.
record Machine(String system, boolean arm) {
  static Machine current() {
    String system = System.getProperty("os.name");
    String processor = System.getProperty("os.arch");
    if (!Set.of("Linux", "Mac OS X").contains(system)
        || !Set.of("aarch64", "amd64", "x86_64").contains(processor)) {
      throw new LaunchException(
          "PostgreSQL and Redis are not bundled for %s on %s. Install PostgreSQL 18 and Valkey or Redis."
              .formatted(system, processor));
    }
    return new Machine(system.equals("Linux") ? "linux" : "darwin", processor.equals("aarch64"));
  }

  String label() {
    return system + (arm ? "-arm64" : "-amd64");
  }
}
