package dev.waymark.launcher.process;

import java.nio.file.Files;
import java.nio.file.Path;

/// The copy of the project from whose build this code runs.
public final class Checkout {
  private Checkout() {}

  /// The jar or folder from which this module's classes were loaded.
  public static Path ownCode() {
    return Jars.of(Checkout.class);
  }

  public static Path root() {
    for (Path folder = ownCode(); folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve("launcher/servers/pom.xml"))) {
        return folder;
      }
    }
    throw new LaunchException(ownCode() + " is not inside a checkout of Waymark.");
  }

  /// Something that the build makes, by its path from the root.
  public static Path built(String name) {
    Path path = root().resolve(name);
    if (Files.notExists(path)) {
      throw new LaunchException(
          "%s has not been built. Run `mvn package` in %s.".formatted(name, root()));
    }
    return path;
  }
}
