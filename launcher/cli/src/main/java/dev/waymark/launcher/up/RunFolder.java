package dev.waymark.launcher.up;

import static java.util.Objects.requireNonNull;

import dev.waymark.launcher.host.ServiceHost;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.Jars;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Signal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/// The services' working folder. It has its own copy of every jar, so that a rebuild changes
/// nothing under a running platform, and a restarted part is the same version as the rest.
public record RunFolder(Path path) {
  private static final String HOST_JAR = "launcher-host.jar";
  static final String TEMPORARY_FOLDER = "tmp";

  Path pidFile(String name) {
    return path.resolve(name + ".pid");
  }

  /// Stops whatever a killed launcher left running.
  public void stopLeftovers() throws IOException {
    if (Files.exists(path)) {
      try (Stream<Path> files = Files.list(path)) {
        Parallel.forEach(
            files.filter(file -> file.toString().endsWith(".pid")).toList(),
            file -> ChildProcess.stopLeftover(file, Signal.TERM));
      }
    }
  }

  /// Stops that too, and empties the folder.
  void clear() throws IOException {
    stopLeftovers();
    PrivateFiles.deleteFolder(path);
    PrivateFiles.createFolder(path);
  }

  void fill(Installation installation) throws IOException {
    Files.createDirectory(path.resolve(TEMPORARY_FOLDER));
    Files.createDirectory(path.resolve("lib"));
    Files.copy(
        Jars.of(ServiceHost.class), path.resolve(HOST_JAR), StandardCopyOption.COPY_ATTRIBUTES);
    for (Service service : Service.values()) {
      copyWithLibraries(installation.jar(service.module()));
    }
    try (InputStream logging =
        requireNonNull(RunFolder.class.getResourceAsStream(ServiceSettings.LOGGING_FILE))) {
      Files.copy(logging, path.resolve(ServiceSettings.LOGGING_FILE));
    }
  }

  /// The class path of a [ServiceHost]: the services' libraries, without Waymark's own modules.
  String sharedClassPath(List<ServiceInstance> instances) throws IOException {
    var libraries = new LinkedHashSet<Path>();
    for (ServiceInstance instance : instances) {
      libraries.addAll(Jars.librariesOf(path.resolve(instance.jarName())));
    }
    var classPath = new StringJoiner(File.pathSeparator).add(HOST_JAR);
    for (Path library : libraries) {
      if (!Jars.isWaymarks(path.resolve(library))) {
        classPath.add(library.toString());
      }
    }
    return classPath.toString();
  }

  /// Libraries carry their versions in their names, so one copy serves all services. They keep
  /// their times, by which Java tells that an ahead-of-time cache still fits.
  private void copyWithLibraries(Path jar) throws IOException {
    Path copy = Files.copy(jar, path.resolve(jar.getFileName()));
    for (Path library : Jars.librariesOf(copy)) {
      if (Files.notExists(path.resolve(library))) {
        Files.copy(
            jar.resolveSibling(library), path.resolve(library), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
  }
}
