package dev.waymark.e2e.release;

import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.release.ReleaseArchive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// The release archive, made as `mvn package` makes it and unpacked by the system's `tar`, on a
/// machine with a JDK and nothing else: no Maven, and an empty home folder.
public record UnpackedRelease(Path root, Path searchPath) {
  private static UnpackedRelease only;

  public static synchronized UnpackedRelease get() throws IOException, InterruptedException {
    if (only == null) {
      Path folder = Files.createTempDirectory("waymark ").toRealPath();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> Platform.deleteRecursively(folder)));
      Path archive = folder.resolve("a release.tar.gz");
      ReleaseArchive.write(archive);
      Commands.run(List.of("tar", "-xzf", archive.toString(), "-C", folder.toString()));
      Files.delete(archive);
      only = new UnpackedRelease(folder.resolve("a release"), linkUtilities(folder.resolve("bin")));
    }
    return only;
  }

  /// Runs this release's command. The home folder is `home` in the workspace.
  public Launcher launcherIn(Path workspace) throws IOException {
    return new Launcher(workspace)
        .through(root.resolve("bin/waymark"))
        .with("JAVA_HOME", System.getProperty("java.home"))
        .with("PATH", searchPath.toString())
        .with("HOME", Files.createDirectories(workspace.resolve("home")).toString())
        .with("XDG_DATA_HOME", "")
        .with("XDG_CACHE_HOME", "");
  }

  /// Every file and folder, by its name under the root.
  public List<String> names() throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.map(path -> root.relativize(path).toString()).sorted().toList();
    }
  }

  /// All that a release asks of the system, though no system needs every one.
  private static Path linkUtilities(Path folder) throws IOException {
    Files.createDirectory(folder);
    for (String name :
        "chown dirname mkdir perl readlink setpriv setsid sleep test unshare".split(" ", -1)) {
      for (Path program : Commands.find(name, Commands.searchPath()).limit(1).toList()) {
        Files.createSymbolicLink(folder.resolve(name), program);
      }
    }
    return folder;
  }
}
