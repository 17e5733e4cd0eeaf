package dev.waymark.launcher.process;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/// Reads what a program's jar says of itself.
public final class Jars {
  private Jars() {}

  /// The jar or folder from which a class was loaded.
  public static Path of(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /// Whether it is one of Waymark's own modules.
  public static boolean isWaymarks(Path jar) throws IOException {
    try (var file = new JarFile(jar.toFile())) {
      return file.getEntry("META-INF/maven/dev.waymark/") != null;
    }
  }

  /// The libraries that its manifest names, relative to its folder. Unlike a listing of `lib/`,
  /// they include no versions from earlier builds.
  public static List<Path> librariesOf(Path jar) throws IOException {
    try (var file = new JarFile(jar.toFile())) {
      String classPath =
          file.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
      return Stream.of(classPath.split(" ", -1))
          .map(entry -> Path.of(URI.create(entry).getPath()))
          .toList();
    }
  }
}
