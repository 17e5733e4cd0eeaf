package dev.waymark.launcher.backup;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The first entry of a backup. A backup is a gzipped tar file, and its other entries are the data
/// folder's, so gzip's checksum covers everything.
///
/// @param format of the backup
/// @param dataFormat of the data folder
/// @param machine the system and processor on which it was made
/// @param bytes in all its files
/// @param external what the platform took from elsewhere, and the backup therefore lacks
record Manifest(
    int format,
    String dataFormat,
    Instant madeAt,
    String machine,
    long bytes,
    List<String> external) {
  static final String NAME = "waymark-backup.json";

  private static final int FORMAT = 1;

  static Manifest of(DataFolder folder, long bytes) throws IOException {
    return new Manifest(
        FORMAT,
        DataFolder.FORMAT,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        thisMachine(),
        bytes,
        folder.external());
  }

  /// Refuses another format before it reads any field that may have changed with it.
  static Manifest read(byte[] bytes) {
    JsonNode json = JsonMapper.shared().readTree(bytes);
    requireFormat("The backup", json.required("format").asString(), Integer.toString(FORMAT));
    requireFormat("The backup's data", json.required("dataFormat").asString(), DataFolder.FORMAT);
    return JsonMapper.shared()
        .readerFor(Manifest.class)
        .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
        .readValue(json);
  }

  static String thisMachine() {
    return System.getProperty("os.name") + " on " + System.getProperty("os.arch");
  }

  byte[] toBytes() {
    return JsonMapper.shared().writeValueAsBytes(this);
  }

  void tellWhatIsLacking() {
    if (!external.isEmpty()) {
      Terminal.tell(
          "The backup does not hold what the platform's last start took from elsewhere: %s."
              .formatted(String.join(", ", external)));
    }
  }

  private static void requireFormat(String what, String found, String known) {
    if (!found.equals(known)) {
      throw new CommandException(
          "%s has format %s, and this release reads format %s. Restore it with the release that made it."
              .formatted(what, found, known));
    }
  }
}
