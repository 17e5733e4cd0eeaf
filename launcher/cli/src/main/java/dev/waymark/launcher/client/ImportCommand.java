package dev.waymark.launcher.client;

import static java.util.Objects.requireNonNull;

import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.ProgressBar;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/// Uploads a file, and prints what became of it.
@Command(
    name = "import",
    description = "Imports a file. If any row is invalid, nothing is imported.")
public final class ImportCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "WHAT", description = "One of: ${COMPLETION-CANDIDATES}.")
  Dataset dataset = Dataset.QUERIES;

  @Parameters(
      index = "1",
      paramLabel = "FILE",
      description = "The file, gzipped or not, or - for standard input.")
  String file = "-";

  @Option(names = "--skip-invalid", description = "Imports the valid rows, and skips the rest.")
  boolean skipInvalid;

  @Option(names = "--dry-run", description = "Checks the file, and imports nothing.")
  boolean dryRun;

  @Option(
      names = "--date-order",
      paramLabel = "dmy|mdy",
      description = "How to read a date such as 01/02/2027.")
  @Nullable String dateOrder;

  @Option(
      names = "--decimal-mark",
      paramLabel = "point|comma",
      description = "How to read a number such as 1,234.")
  @Nullable String decimalMark;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The file's encoding, if it is not Unicode or Windows-1252.")
  @Nullable String encoding;

  @Option(names = "--json", description = "Prints the outcome as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path path = Path.of(file);
    if (Files.isDirectory(path)) {
      throw new CommandException(file + " is a folder, not a file.");
    }
    JsonNode outcome;
    try (InputStream content = file.equals("-") ? System.in : Files.newInputStream(path);
        var progress = new ProgressBar()) {
      long size = Files.isRegularFile(path) ? Files.size(path) : 0;
      outcome = new Upload(connection.connect(), progress).send(dataset, options(), content, size);
    } catch (CommandException e) {
      throw new CommandException(inFlags(requireNonNull(e.getMessage())), e);
    }
    if (json) {
      Terminal.print(outcome);
    } else {
      outcome
          .path("warnings")
          .forEach(warning -> Terminal.tell("Warning: " + inFlags(warning.asString())));
      Terminal.print(summary(outcome.path("imported").asLong(), outcome.path("skipped").asLong()));
    }
    return 0;
  }

  /// The platform's advice names its HTTP options, which are spelled otherwise here.
  private static String inFlags(String advice) {
    return advice
        .replace("skipInvalid", "--skip-invalid")
        .replace("dateOrder", "--date-order")
        .replace("decimalMark", "--decimal-mark")
        .replace("encoding=", "--encoding=");
  }

  private Map<String, String> options() {
    Map<String, String> options = new TreeMap<>();
    if (skipInvalid) {
      options.put("skipInvalid", "true");
    }
    if (dryRun) {
      options.put("dryRun", "true");
    }
    if (dateOrder != null) {
      options.put("dateOrder", dateOrder);
    }
    if (decimalMark != null) {
      options.put("decimalMark", decimalMark);
    }
    if (encoding != null) {
      options.put("encoding", encoding);
    }
    return options;
  }

  private String summary(long imported, long skipped) {
    String rows = imported == 1 ? "row" : "rows";
    return dryRun
        ? "Would import %,d %s and skip %,d. Nothing was changed."
            .formatted(imported, rows, skipped)
        : "Imported %,d %s and skipped %,d.".formatted(imported, rows, skipped);
  }
}
