package dev.waymark.launcher.harness;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The `waymark` command, confined to a workspace: its data, its output, and the list by which it
/// finds running platforms are all there. The project must have been packaged.
///
/// ```java
/// try (var platform = new Launcher(temporaryFolder).up("--processes", "--set", "name=value")) {
///   URI gateway = platform.url();
///   long pid = platform.process("trie-shard-service-1").pid();
///   CommandResult result = platform.launcher().run("suggest", "sys");
/// }
/// ```
///
/// @param script a `waymark` script to run, in place of the checkout's jar
public record Launcher(Path workspace, Map<String, String> environment, @Nullable Path script) {
  public Launcher(Path workspace) {
    this(workspace.toAbsolutePath(), Map.of(), null);
  }

  /// The same, through another `waymark` script, such as a release's.
  public Launcher through(Path script) {
    return new Launcher(workspace, environment, script);
  }

  /// The same, with one more environment variable.
  public Launcher with(String variable, String value) {
    Map<String, String> extended = new HashMap<>(environment);
    extended.put(variable, value);
    return new Launcher(workspace, extended, script);
  }

  /// The same, with Spring settings in the environment, such as those of external servers.
  public Launcher with(Map<String, String> settings) {
    Launcher extended = this;
    for (var setting : settings.entrySet()) {
      extended =
          extended.with(
              setting.getKey().replace('.', '_').replace("-", "").toUpperCase(Locale.ROOT),
              setting.getValue());
    }
    return extended;
  }

  public DataFolder dataFolder() {
    return new DataFolder(workspace.resolve("data"));
  }

  /// Starts a platform on the workspace's data, and returns once it is ready. Its port is any free
  /// one, unless the options name one.
  ///
  /// @throws LaunchException with what `up` printed, if it fails
  public LaunchedPlatform up(String... options) throws IOException, InterruptedException {
    return LaunchedPlatform.start(this, List.of(options));
  }

  /// Runs a command to its end. Give it `--data` or `--url` if the project's own data folder might
  /// have a platform running too.
  public CommandResult run(String... arguments) throws IOException, InterruptedException {
    Path output = Files.createTempFile(Files.createDirectories(workspace), "output", ".txt");
    Path errors = Files.createTempFile(workspace, "errors", ".txt");
    Process process =
        client(arguments).redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
    try {
      process.getOutputStream().close();
      return new CommandResult(
          process.waitFor(), Files.readString(output), Files.readString(errors));
    } finally {
      process.destroy();
      Files.delete(output);
      Files.delete(errors);
    }
  }

  /// What [#run] starts. As in the script, the first command archives its classes for the others.
  public ProcessBuilder client(String... arguments) {
    return command(
        List.of(arguments),
        "-Xlog:disable",
        "-XX:+AutoCreateSharedArchive",
        "-XX:SharedArchiveFile=" + workspace.resolve("commands.jsa"));
  }

  ProcessBuilder command(List<String> arguments, String... javaOptions) {
    List<String> command = new ArrayList<>();
    if (script != null) {
      command.add(script.toString());
    } else {
      command.addAll(
          List.of(Commands.java().getFirst(), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
      command.addAll(List.of(javaOptions));
      command.addAll(
          List.of("-jar", Checkout.built("launcher/cli/target/launcher-cli.jar").toString()));
    }
    command.addAll(arguments);
    var builder = new ProcessBuilder(command).directory(workspace.toFile());
    // The developer's own keys and servers are not the test's.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("WAYMARK_") || name.startsWith("SPRING_"));
    builder.environment().put("XDG_STATE_HOME", workspace.resolve("state").toString());
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().putAll(environment);
    return builder;
  }
}
