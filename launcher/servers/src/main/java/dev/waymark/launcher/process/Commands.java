package dev.waymark.launcher.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/// Finds and runs short commands.
public final class Commands {
  private Commands() {}

  /// The folders of `PATH`, in order.
  public static List<Path> searchPath() {
    return Arrays.stream(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator))
        .map(Path::of)
        .filter(Path::isAbsolute)
        .toList();
  }

  /// Every executable of this name in the folders, in their order.
  public static Stream<Path> find(String name, List<Path> folders) {
    return folders.stream().map(folder -> folder.resolve(name)).filter(Files::isExecutable);
  }

  /// The start of a command that runs this JVM's own `java`.
  public static List<String> java() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--enable-native-access=ALL-UNNAMED",
        "--sun-misc-unsafe-memory-access=allow",
        "-XX:+UseCompactObjectHeaders",
        "-XX:+ExitOnOutOfMemoryError");
  }

  /// Runs a command to its end and returns what it printed.
  ///
  /// @throws IOException with that output, if the command fails
  public static String run(List<String> command) throws IOException, InterruptedException {
    return run(new ProcessBuilder(command));
  }

  public static String run(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    int status = process.waitFor();
    if (status != 0) {
      throw new IOException(
          "%s exited with status %d: %s".formatted(command.command().getFirst(), status, output));
    }
    return output;
  }

  public static boolean succeeds(List<String> command) throws InterruptedException {
    try {
      run(command);
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  /// Puts a command outside the terminal's process group, under the same pid. Ctrl-C then reaches
  /// only the launcher, which stops its children in order. macOS has Perl but no `setsid`.
  static List<String> detached(List<String> command) {
    Stream<String> prefix =
        find("setsid", searchPath()).findAny().isPresent()
            ? Stream.of("setsid")
            : Stream.of("perl", "-e", "setpgrp; exec { $ARGV[0] } @ARGV or die $!", "--");
    return Stream.concat(prefix, command.stream()).toList();
  }
}
