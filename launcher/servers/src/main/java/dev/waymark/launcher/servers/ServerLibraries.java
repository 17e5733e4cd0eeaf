package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.LaunchException;
import dev.waymark.launcher.servers.child.Unpacker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// The folder of jars that Maven brings for the servers. Only child processes load them.
public final class ServerLibraries {
  private static final String LIST = "classpath";

  private final Path folder;
  private final Path unpacked;
  private final List<Path> jars;

  /// Those of the checkout.
  public ServerLibraries() throws IOException {
    this(new Installation.Built(Checkout.root()), Checkout.root());
  }

  /// @param own a folder of the platform's own, for the native programs if they are not shared
  public ServerLibraries(Installation installation, Path own) throws IOException {
    folder = installation.serverLibraries();
    unpacked = installation.nativePrograms(own);
    // The list, unlike the folder, holds no versions from earlier builds.
    jars =
        Arrays.stream(Files.readString(folder.resolve(LIST)).strip().split(File.pathSeparator))
            .map(entry -> folder.resolve(entry).normalize())
            .toList();
  }

  /// The jars, and the list of them.
  public List<Path> files() {
    return Stream.concat(jars.stream(), Stream.of(folder.resolve(LIST))).toList();
  }

  /// The command that runs a class among these libraries.
  List<String> java(List<String> options, String mainClass, String... arguments) {
    String classPath =
        Stream.concat(Stream.of(Checkout.ownCode()), jars.stream())
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command = new ArrayList<>(Commands.java());
    command.add("-Dorg.slf4j.simpleLogger.showDateTime=true");
    command.add("-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX");
    command.addAll(options);
    command.addAll(List.of("-cp", classPath, mainClass));
    command.addAll(List.of(arguments));
    return command;
  }

  String version(String artifact) {
    String name = jar(artifact).getFileName().toString();
    return name.substring(artifact.length() + 1, name.length() - ".jar".length());
  }

  /// Unpacks the entry of a jar that a glob matches, unless that has been done.
  ///
  /// @return a folder with the files of a `.txz` entry, or with any other entry as `program`
  Path unpack(String artifact, String entryGlob) throws IOException, InterruptedException {
    Path target =
        unpacked.resolve(artifact + "-" + version(artifact) + "-" + Machine.current().label());
    if (Files.notExists(target)) {
      Commands.run(
          java(
              List.of(),
              Unpacker.class.getName(),
              jar(artifact).toString(),
              entryGlob,
              target.toString()));
    }
    return target;
  }

  private Path jar(String artifact) {
    Pattern name = Pattern.compile(Pattern.quote(artifact) + "-\\d.*\\.jar");
    return jars.stream()
        .filter(jar -> name.matcher(jar.getFileName().toString()).matches())
        .findFirst()
        .orElseThrow(
            () -> new LaunchException("%s is missing from %s.".formatted(artifact, folder)));
  }
}
