package dev.waymark.launcher.backup;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.StopRequest;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Makes a data folder from a backup.
@Command(name = "restore", description = "Restores a backup into an empty data folder.")
public final class RestoreCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A file that `waymark backup` wrote.")
  Path file = Path.of("");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder, which is empty or absent. Default: as for up.")
  @Nullable Path data;

  @Override
  public Integer call() throws IOException {
    DataFolder folder = DataFolder.givenOrDefault(data);
    try (InputStream content = Files.newInputStream(file);
        var _ = new StopRequest(ExitCode.SOFTWARE)) {
      var backup = new BackupReader(file, content);
      Manifest manifest = backup.manifest();
      try (var restoration = new Restoration(folder);
          var progress = new Progress("Restoring", manifest.bytes())) {
        backup.unpackInto(restoration.draft(), progress);
        restoration.complete();
      } catch (InterruptedException e) {
        throw new CommandException("Restoring was interrupted.", e);
      }
      report(manifest, folder);
    }
    return 0;
  }

  private static void report(Manifest manifest, DataFolder folder) {
    Terminal.print(
        "Restored the backup of %s into %s (%s)."
            .formatted(manifest.madeAt(), folder.root(), Progress.inMegabytes(manifest.bytes())));
    manifest.tellWhatIsLacking();
    if (!manifest.machine().equals(Manifest.thisMachine())) {
      Terminal.tell(
          "It was made by %s, and this is %s. PostgreSQL does not promise that its files move between them, so keep the backup until you have checked the data."
              .formatted(manifest.machine(), Manifest.thisMachine()));
    }
  }
}
