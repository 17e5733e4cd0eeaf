package dev.waymark.analytics.collecting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountriesTest {
  @Test
  void anAddressIsLookedUpInTheOperatorsFile(@TempDir Path folder) throws IOException {
    Path file =
        Files.write(
            folder.resolve("countries.mmdb"), database().getBytes(StandardCharsets.ISO_8859_1));

    try (var countries = new Countries(new Countries.Settings(file.toFile()))) {
      assertThat(countries.at("10.0.0.1")).isEqualTo("DE");
      assertThat(Stream.of("192.0.2.1", "shop.example", "").map(countries::at)).containsOnly("");
    }
  }

  /// A tree of one node, in which the lower half of all IPv4 addresses is in Germany.
  private static String database() {
    String tree = "\0\0\21\0\0\1" + "\0".repeat(16);
    String data = map(1) + text("country") + map(1) + text("iso_code") + text("DE");
    return tree
        + data
        + "\253\315\357MaxMind.com"
        + map(9)
        + text("node_count")
        + "\301\1"
        + text("record_size")
        + "\241\30"
        + text("ip_version")
        + "\241\4"
        + text("binary_format_major_version")
        + "\241\2"
        + text("binary_format_minor_version")
        + "\240"
        + text("build_epoch")
        + "\0\2"
        + text("database_type")
        + text("Test")
        + text("languages")
        + "\0\4"
        + text("description")
        + map(0);
  }

  private static String map(int entries) {
    return Character.toString(0xe0 | entries);
  }

  private static String text(String value) {
    return Character.toString(0x40 | value.length()) + value;
  }
}
