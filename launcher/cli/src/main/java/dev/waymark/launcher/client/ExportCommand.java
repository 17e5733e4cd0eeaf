package dev.waymark.launcher.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.launcher.files.OutputFile;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Downloads everything of one kind.
@Command(name = "export", description = "Writes what `import` reads.")
public final class ExportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "WHAT", description = "One of: ${COMPLETION-CANDIDATES}.")
  Dataset dataset = Dataset.QUERIES;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "A file to write, which appears only once it is whole. Default: standard output.")
  @Nullable Path output;

  @Option(names = "--geojson", description = "Writes businesses as GeoJSON, not CSV.")
  boolean geoJson;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (geoJson && dataset != Dataset.BUSINESSES) {
      throw new CommandException("Only businesses can be written as GeoJSON.");
    }
    InputStream body =
        connection
            .connect()
            .open(dataset.exportPath(), geoJson ? Map.of("format", "geojson") : Map.of())
            .body();
    try (body) {
      if (output != null) {
        OutputFile.write(output, body::transferTo);
      } else if (Terminal.showsResults()) {
        new BufferedReader(new InputStreamReader(body, UTF_8)).lines().forEach(Terminal::print);
      } else {
        // System.out would hide a full disk.
        body.transferTo(new FileOutputStream(FileDescriptor.out));
      }
    } catch (IOException | UncheckedIOException e) {
      throw new CommandException("The export is incomplete: " + rootCause(e), e);
    }
    return 0;
  }

  private static Throwable rootCause(Throwable failure) {
    return failure.getCause() == null ? failure : rootCause(failure.getCause());
  }
}
