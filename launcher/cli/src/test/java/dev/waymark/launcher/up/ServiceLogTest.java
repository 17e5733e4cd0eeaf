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

  @TempDir Path folder;

  @Test
  void theLatestReasonOfThisRunIsTold() throws IOException {
    var log = new ServiceLog(folder.resolve("service.log"));
    assertThat(log.lastWait(START)).isEmpty();

    append(log, -5, "Waiting for kafka: an earlier run");
    assertThat(log.lastWait(START)).isEmpty();

    append(log, 1, "Waiting for postgres: Connection refused");
    append(log, 2, "Waiting for postgres: Validate failed\nMigration checksum mismatch");
    append(log, 3, "Reached kafka");
    assertThat(log.lastWait(START)).hasValue("Waiting for postgres: Validate failed");
  }

  private static void append(ServiceLog log, int seconds, String message) throws IOException {
    String entry =
        JsonMapper.shared()
            .writeValueAsString(
                Map.of("@timestamp", START.plusSeconds(seconds), "message", message));
    Files.writeString(
        log.file(), entry + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }
}
