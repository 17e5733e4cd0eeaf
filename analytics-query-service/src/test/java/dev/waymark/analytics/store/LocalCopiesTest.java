package dev.waymark.analytics.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalCopiesTest {
  private static final Instant NOW = Instant.parse("2027-01-05T12:00:00Z");

  @Test
  void copiesOfDeletedFilesGoAtOnceAndThenTheLeastRecentlyUsed(@TempDir Path folder)
      throws IOException {
    for (int file = 1; file <= 5; file++) {
      Files.setAttribute(
          Files.write(folder.resolve("" + file), new byte[10]),
          "lastAccessTime",
          FileTime.from(NOW.minus(Duration.ofHours(file))));
    }
    var copies = new LocalCopies(folder, Clock.fixed(NOW, ZoneOffset.UTC));
    copies.use(4);
    copies.use(5);

    copies.trim(25, _ -> Set.of(1L, 2L, 3L, 4L));

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("4", "1");
  }
}
