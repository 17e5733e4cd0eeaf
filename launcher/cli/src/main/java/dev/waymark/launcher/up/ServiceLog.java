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
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A service's log file, which has an entry in the Elastic Common Schema on each line.
record ServiceLog(Path file) {
  static ServiceLog of(DataFolder folder, String instance) {
    return new ServiceLog(folder.logs().resolve(instance + ".log"));
  }

  /// The last thing that went wrong, if that was after the given time.
  Optional<String> lastTrouble(Instant since) {
    try (Stream<String> lines = Files.lines(file)) {
      return lines
          .flatMap(line -> entryOn(line).stream())
          .filter(ServiceLog::isTrouble)
          .reduce((_, later) -> later)
          .filter(entry -> Instant.parse(entry.required("@timestamp").asString()).isAfter(since))
          .flatMap(entry -> describe(entry).lines().findFirst());
    } catch (IOException | UncheckedIOException _) {
      return Optional.empty(); // It is still to be made.
    }
  }

  private static Optional<JsonNode> entryOn(String line) {
    try {
      return Optional.of(JsonMapper.shared().readTree(line));
    } catch (JacksonException _) {
      return Optional.empty(); // It is half written, or a crash has left it so.
    }
  }

  /// Libraries also warn of what does no harm.
  private static boolean isTrouble(JsonNode entry) {
    String level = entry.at("/log/level").asString("");
    return level.equals("ERROR")
        || (level.equals("WARN") && entry.at("/log/logger").asString("").startsWith("dev.waymark"));
  }

  private static String describe(JsonNode entry) {
    String message = entry.required("message").asString();
    String cause = entry.at("/error/message").asString("");
    return message.contains(cause) ? message : message + " " + cause;
  }
}
