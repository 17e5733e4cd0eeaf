package dev.waymark.launcher.up;

import dev.waymark.launcher.local.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// A service's log file, which has an entry in JSON on each line.
record ServiceLog(Path file) {
  static ServiceLog of(DataFolder folder, String instance) {
    return new ServiceLog(folder.logs().resolve(instance + ".log"));
  }

  /// What the service last said that it was waiting for, and why, if that was after the given time.
  Optional<String> lastWait(Instant since) {
    try (Stream<String> lines = Files.lines(file)) {
      return lines
          .filter(line -> line.contains("\"message\":\"Waiting for ") && line.endsWith("}"))
          .reduce((_, later) -> later)
          .map(JsonMapper.shared()::readTree)
          .filter(entry -> Instant.parse(entry.required("@timestamp").asString()).isAfter(since))
          .flatMap(entry -> entry.required("message").asString().lines().findFirst());
    } catch (IOException | UncheckedIOException | JacksonException _) {
      return Optional.empty(); // It is still to be made, or an entry is half written.
    }
  }
}
