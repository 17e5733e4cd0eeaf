package dev.waymark.benchmarks.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/// The public data sets in the folder that `WAYMARK_DATASETS` names.
public final class PublicData {
  private PublicData() {}

  /// The lines of a gzipped file. Empty, after saying why, if there is no such folder.
  public static Optional<List<String>> lines(String file) throws IOException {
    String folder = System.getenv("WAYMARK_DATASETS");
    if (folder == null) {
      IO.println("Skipped: WAYMARK_DATASETS must name the folder that holds " + file);
      return Optional.empty();
    }
    try (var reader =
        new InputStreamReader(
            new GZIPInputStream(Files.newInputStream(Path.of(folder, file))), UTF_8)) {
      return Optional.of(reader.readAllLines());
    }
  }
}
