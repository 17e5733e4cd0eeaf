package dev.waymark.launcher.up;

import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.demo.Demo;
import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.local.LocalPlatforms;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.StopRequest;
import dev.waymark.launcher.terminal.Terminal;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/// Runs the platform in the foreground.
@Command(name = "up", description = "Runs the whole platform until Ctrl-C.", sortOptions = false)
public final class UpCommand implements Callable<Integer> {
  private static final String DEFAULT_PORT = "8080";

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "Where everything is kept. Default: data/ in a checkout, and ~/.local/share/waymark for a release.")
  @Nullable Path data;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The gateway's port, or 0 for any free one. Default: " + DEFAULT_PORT + ".")
  @Nullable Integer port;

  @Option(names = "--demo", description = "Loads sample data.")
  boolean demo;

  @Option(names = "--processes", description = "Gives each service its own process.")
  boolean processes;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Gives the services a setting. May be repeated.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException {
    var overrides = new Overrides(settings, System.getenv());
    ListenAddress gateway = gatewayAddress(overrides);
    DataFolder folder = DataFolder.givenOrDefault(data);
    var run = new RunFolder(folder.run());
    try (var _ = folder.claim("Stop that one, or choose another folder with --data.");
        var stop = new StopRequest(ExitCode.OK);
        var _ = register(folder)) {
      folder.createFolders();
      try {
        run.clear();
        gateway.requireFree();
        serve(new Platform(folder, gateway, overrides, processes), folder, stop);
      } finally {
        stop.beginCleanUp();
        run.clear();
      }
    }
    return 0;
  }

  private void serve(Platform platform, DataFolder folder, StopRequest stop) throws IOException {
    Terminal.tell("Starting Waymark, with its data and logs in " + folder.root());
    try {
      platform.start();
      if (demo) {
        Demo.load(new Gateway(platform.url(), platform.adminKey(), null));
      }
      Terminal.print("Waymark is ready at " + platform.url());
      Terminal.print(
          "The console is at %s/console. Sign in with the key in %s"
              .formatted(platform.url(), platform.adminKeySource()));
      if (demo) {
        Terminal.print(Demo.thingsToTry(platform.url()));
      }
      Thread.currentThread().join();
    } catch (InterruptedException _) {
      Terminal.tell("Stopping Waymark.");
    } finally {
      stop.beginCleanUp();
      platform.stop();
    }
  }

  private ListenAddress gatewayAddress(Overrides overrides) {
    String host = overrides.get("server.address").orElse(Loopback.HOST);
    try {
      return ListenAddress.of(
          host,
          port != null
              ? port
              : Integer.parseInt(overrides.get("server.port").orElse(DEFAULT_PORT)));
    } catch (NumberFormatException e) {
      throw new CommandException("server.port must be a number. " + e.getMessage(), e);
    }
  }

  /// An account without a home folder can still run a platform.
  private static Closeable register(DataFolder folder) {
    try {
      return LocalPlatforms.register(folder);
    } catch (IOException e) {
      Terminal.tell(
          "Other commands will need --data to find this platform, as this cannot be written: "
              + e.getMessage());
      return () -> {};
    }
  }
}
