package dev.waymark.launcher.backup;

import static java.util.Objects.requireNonNull;

import dev.waymark.launcher.files.OutputFile;
import dev.waymark.launcher.files.TarWriter;
import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import dev.waymark.launcher.up.RunFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Writes a stopped platform's data folder to one file.
@Command(
    name = "backup",
    description = "Writes a stopped platform's data, secrets included, to one file.")
public final class BackupCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "A .tar.gz file to write, which appears only once it is whole.")
  Path file = Path.of("");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder. Default: as for up.")
  @Nullable Path data;

  @Override
  public Integer call() throws IOException {
    DataFolder folder = DataFolder.givenOrDefault(data);
    if (!folder.exists()) {
      throw new CommandException(
          folder.root() + " is not a Waymark data folder. Name one with --data.");
    }
    if (requireNonNull(file.toAbsolutePath().getParent())
        .toRealPath()
        .startsWith(folder.root().toRealPath())) {
      throw new CommandException(
          "%s is inside the data folder, and would be lost with it. Choose another place."
              .formatted(file));
    }
    try (var _ =
        folder.claim("Stop it first: a backup of a running platform would not be whole.")) {
      new RunFolder(folder.run()).stopLeftovers();
      Inventory inventory = Inventory.of(folder);
      Manifest manifest = Manifest.of(folder, inventory.bytes());
      OutputFile.write(file, out -> write(folder, manifest, inventory, out));
      Terminal.print(
          "Backed up %s to %s (%s). It holds the platform's secrets."
              .formatted(folder.root(), file, Progress.inMegabytes(Files.size(file))));
      manifest.tellWhatIsLacking();
    }
    return 0;
  }

  private static void write(
      DataFolder folder, Manifest manifest, Inventory inventory, OutputStream out)
      throws IOException {
    try (var progress = new Progress("Saving", inventory.bytes())) {
      var tar = new TarWriter(out, Deflater.BEST_SPEED, progress);
      tar.addFile(Path.of(Manifest.NAME), manifest.toBytes(), 0600);
      for (Path path : inventory.folders()) {
        tar.addFolder(folder.root().relativize(path), 0700);
      }
      for (Path path : inventory.files()) {
        tar.addFile(folder.root().relativize(path), path, 0600);
      }
      tar.finish();
    }
  }
}
