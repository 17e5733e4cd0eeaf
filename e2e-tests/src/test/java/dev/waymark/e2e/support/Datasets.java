package dev.waymark.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/// The public data sets in the folder that `WAYMARK_DATASETS` names.
public final class Datasets {
  private Datasets() {}

  /// The lines of a gzipped file. Skips the test if there is no such folder.
  public static List<String> lines(String name) throws IOException {
    String folder = System.getenv("WAYMARK_DATASETS");
    assumeTrue(
        folder != null && Files.isDirectory(Path.of(folder)),
        "WAYMARK_DATASETS does not name the folder that holds " + name);
    try (var reader =
        new InputStreamReader(
            new GZIPInputStream(Files.newInputStream(Path.of(folder, name))), UTF_8)) {
      return reader.readAllLines();
    }
  }
}
