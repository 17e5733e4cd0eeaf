package dev.waymark.common.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Assumptions;

/// The public data sets in the folder that `WAYMARK_DATASETS` names. Without that folder, a test
/// that asks for one is skipped.
public final class Datasets {
  private Datasets() {}

  public static Path file(String name) {
    String folder = System.getenv("WAYMARK_DATASETS");
    if (folder == null || !Files.isDirectory(Path.of(folder))) {
      return Assumptions.abort("WAYMARK_DATASETS does not name the folder that holds " + name);
    }
    return Path.of(folder, name);
  }

  /// The lines of a gzipped file.
  public static List<String> lines(String name) throws IOException {
    try (var reader =
        new InputStreamReader(new GZIPInputStream(Files.newInputStream(file(name))), UTF_8)) {
      return reader.readAllLines();
    }
  }
}
