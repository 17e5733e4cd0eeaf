package dev.waymark.launcher.up;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class ServiceLogTest {
  private static final Instant START = Instant.parse("2027-01-01T10:00:00Z");
  private static final String OWN = "dev.waymark.common.web.health.Dependencies";
  private static final String LIBRARY = "org.apache.kafka.streams.KafkaStreams";

  @TempDir Path folder;

  @Test
  void theLatestReasonOfThisRunIsTold() throws IOException {
    var log = new ServiceLog(folder.resolve("service.log"));
    assertThat(log.lastTrouble(START)).isEmpty();

    append(log, -5, "WARN", OWN, "Waiting for kafka: an earlier run", "");
    assertThat(log.lastTrouble(START)).isEmpty();

    append(log, 1, "WARN", OWN, "Waiting for postgres: Connection refused", "Connection refused");
    append(log, 2, "WARN", OWN, "Waiting for postgres: Validate failed\nChecksum mismatch", "");
    append(log, 3, "INFO", OWN, "Reached kafka", "");
    append(log, 4, "WARN", LIBRARY, "A setting is deprecated", "");
    assertThat(log.lastTrouble(START)).hasValue("Waiting for postgres: Validate failed");

    Files.writeString(log.file(), "{\"torn{}\n", StandardOpenOption.APPEND);
    append(log, 5, "ERROR", LIBRARY, "The stream will shut down.", "No space left");
    assertThat(log.lastTrouble(START)).hasValue("The stream will shut down. No space left");
  }

  private static void append(
      ServiceLog log, int seconds, String level, String logger, String message, String error)
      throws IOException {
    String entry =
        JsonMapper.shared()
            .writeValueAsString(
                Map.of(
                    "@timestamp",
                    START.plusSeconds(seconds),
                    "log",
                    Map.of("level", level, "logger", logger),
                    "message",
                    message,
                    "error",
                    error.isEmpty() ? Map.of() : Map.of("message", error)));
    Files.writeString(
        log.file(), entry + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }
}
