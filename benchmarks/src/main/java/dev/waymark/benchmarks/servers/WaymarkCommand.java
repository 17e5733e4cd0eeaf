package dev.waymark.benchmarks.servers;

import dev.waymark.launcher.harness.CommandResult;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// The `waymark` command, where it must succeed.
public final class WaymarkCommand {
  private WaymarkCommand() {}

  /// The checkout's script, which has by then built whatever it finds stale.
  public static Launcher throughScript(Path folder) throws IOException, InterruptedException {
    Launcher launcher = new Launcher(folder).through(Checkout.root().resolve("waymark"));
    run(launcher, List.of("up", "--help"));
    return launcher;
  }

  /// Runs a command on the launcher's data folder, and returns its standard output.
  public static String run(Launcher launcher, List<String> arguments)
      throws IOException, InterruptedException {
    CommandResult result =
        launcher.run(
            Stream.concat(arguments.stream(), Stream.of("--data=" + launcher.dataFolder().root()))
                .toArray(String[]::new));
    if (result.status() != 0) {
      throw new IOException(
          "waymark %s failed: %s".formatted(String.join(" ", arguments), result.errors()));
    }
    return result.output();
  }
}
