package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A server program that the system has, which is preferred to the bundled one.
record InstalledProgram(Path path, int major, int minor) {
  private static final Pattern VERSION = Pattern.compile("(\\d+)\\.(\\d+)");

  /// The programs of this name that run and state their version, in the order of the folders.
  static Stream<InstalledProgram> find(String name, List<Path> folders) {
    return Commands.find(name, folders).flatMap(path -> inspect(path).stream());
  }

  String describe(String product) {
    return "%s %d.%d (%s)".formatted(product, major, minor, path);
  }

  private static Optional<InstalledProgram> inspect(Path path) {
    try {
      Matcher version = VERSION.matcher(Commands.run(List.of(path.toString(), "--version")));
      return version.find()
          ? Optional.of(
              new InstalledProgram(
                  path, Integer.parseInt(version.group(1)), Integer.parseInt(version.group(2))))
          : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
