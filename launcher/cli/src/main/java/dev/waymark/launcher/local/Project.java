package dev.waymark.launcher.local;

import dev.waymark.launcher.terminal.CommandException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/// The checkout from which this code runs, and where its build leaves the programs.
public record Project(Path root) {
  public static Project find() {
    Path code =
        Path.of(
            URI.create(
                Project.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    for (Path folder = code; folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve("launcher/cli/pom.xml"))) {
        return new Project(folder);
      }
    }
    throw new CommandException(code + " is not inside a checkout of Waymark.");
  }

  public DataFolder defaultDataFolder() {
    return new DataFolder(root.resolve("data"));
  }

  public Path launcherJar() {
    return built("launcher/cli/target/launcher-cli.jar");
  }

  public Path serverLibraries() {
    return built("launcher/servers/target/server-lib");
  }

  public Path serviceJar(String module) {
    return built("%s/target/%s.jar".formatted(module, module));
  }

  private Path built(String name) {
    Path path = root.resolve(name);
    if (Files.notExists(path)) {
      throw new CommandException(
          "%s has not been built. Run `mvn package` in %s.".formatted(name, root));
    }
    return path;
  }
}
