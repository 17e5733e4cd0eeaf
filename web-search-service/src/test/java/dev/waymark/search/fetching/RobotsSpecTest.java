package dev.waymark.search.fetching;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Datasets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;

/// Google's expectations of a robots.txt parser, but for those that are marked as its own.
class RobotsSpecTest {
  private static final String STRINGS = "((?:\\s*\"(?:[^\"\\\\]|\\\\.)*+\")++)";
  private static final Pattern FIELD =
      Pattern.compile(
          "(robotstxt|testurl|useragent|additional_explanation):"
              + STRINGS
              + "|(expected_outcome|test_type): *(\\w+)|}");
  private static final Pattern PIECE = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"");

  @Test
  void onlyThreeDifferWhereTheRfcSaysOtherwise() throws IOException {
    var differing = new ArrayList<String>();
    int checked = 0;
    try (var files = Files.newDirectoryStream(Datasets.file("robotstxt-spec"), "*.textproto")) {
      for (Path file : files) {
        var fields = new HashMap<String, String>();
        // As bytes, since some of the files are no valid UTF-8.
        for (Matcher field = FIELD.matcher(Files.readString(file, ISO_8859_1)); field.find(); ) {
          if (field.group(1) != null) {
            fields.put(field.group(1), unquote(field.group(2)));
          } else if (field.group(3) != null) {
            fields.put(field.group(3), field.group(4));
          } else {
            if (fields.containsKey("testurl")
                && !"GOOGLE_SPECIFIC".equals(fields.get("test_type"))) {
              checked++;
              String url = new String(fields.get("testurl").getBytes(ISO_8859_1), UTF_8);
              if (allows(fields.get("robotstxt"), fields.get("useragent"), url)
                  != fields.get("expected_outcome").equals("ALLOWED")) {
                differing.add(file.getFileName() + " " + url);
              }
            }
            fields.keySet().retainAll(Set.of("robotstxt"));
          }
        }
      }
    }

    assertThat(checked).isEqualTo(146 - 22);
    assertThat(differing)
        .hasSize(3)
        .allMatch(expectation -> expectation.startsWith("non-ascii-paths"));
  }

  private static boolean allows(String file, String agent, String address) {
    HttpUrl url = HttpUrl.get(address.isEmpty() ? "http://foo.bar/" : address);
    return new Robots(url, file.getBytes(ISO_8859_1), agent.toLowerCase(Locale.ROOT)).allows(url);
  }

  private static String unquote(String strings) {
    String escaped =
        PIECE.matcher(strings).results().map(piece -> piece.group(1)).collect(joining());
    return Pattern.compile("\\\\x(\\p{XDigit}{2})")
        .matcher(escaped)
        .replaceAll(hex -> "\\\\%03o".formatted(Integer.parseInt(hex.group(1), 16)))
        .translateEscapes();
  }
}
