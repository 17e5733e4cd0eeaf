package dev.waymark.common.urls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Datasets;
import dev.waymark.common.testing.Fuzz;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class WebUrlTest {
  /// With a base, only a URL that has its own authority is absolute.
  private static final Pattern ABSOLUTE = Pattern.compile("(?is)[\\x00- ]*https?:[/\\\\]{2}.*");

  @Test
  void everyAbsoluteWebUrlOfTheStandardsTestsIsSerialisedOrRefusedAsItSays() {
    var wrong = new ArrayList<String>();
    int checked = 0;
    for (JsonNode example : read("wpt-url/urltestdata.json")) {
      String input = example.path("input").asString("");
      if (example.isObject()
          && (example.path("base").isNull()
              || ABSOLUTE.matcher(input.replaceAll("[\t\n\r]", "")).matches())) {
        Optional<String> expected =
            example
                .optional("href")
                .map(JsonNode::asString)
                .filter(href -> href.matches("(?s)https?:.*"));
        Optional<String> actual = WebUrl.parse(input).map(WebUrl::href);
        if (!actual.equals(expected)) {
          wrong.add(input + " gave " + actual + ", not " + expected);
        }
        checked += input.strip().regionMatches(true, 0, "http", 0, 4) ? 1 : 0;
      }
    }

    assertThat(checked).isGreaterThan(350);
    assertThat(wrong).isEmpty();
  }

  @Test
  void everyHostOfTheStandardsTestsIsSpelledOrRefusedAsItSays() {
    assertThat(read("wpt-url/toascii.json"))
        .filteredOn(JsonNode::isObject)
        .hasSizeGreaterThan(80)
        .allSatisfy(example ->
            assertThat(
                    WebUrl.parse("https://" + example.required("input").asString() + "/x")
                        .map(WebUrl::host)
                        .orElse(null))
                .as(example.toString())
                .isEqualTo(example.required("output").stringValue(null)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '~',
      textBlock =
          """
          https://tübingen.example/ä -> https://xn--tbingen-n2a.example/%C3%A4
          HTTPS://Shop.Example:443 -> https://shop.example/
          http://shop.example:8080/a/../b c?d e#f g -> http://shop.example:8080/b%20c?d%20e#f%20g
          https://straße.example/ -> https://xn--strae-oqa.example/
          http://0x7f.1/ -> http://127.0.0.1/
          http://[0:0::1]/a|b -> http://[::1]/a|b
          https://shop.example/100% -> https://shop.example/100%
          """)
  void aUrlIsSpelledAsABrowserWouldSendIt(String typed, String sent) {
    assertThat(WebUrl.parse(typed).orElseThrow().href()).isEqualTo(sent);
    assertThat(WebUrl.parse(sent).orElseThrow().href()).isEqualTo(sent);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "shop.example",
        "//shop.example",
        "ftp://shop.example",
        "javascript:alert(1)",
        "https://",
        "https://a b/",
        "https://a:65536/",
        "http://1.2.3.256/"
      })
  void whatIsNoWebUrlIsRefused(String text) {
    assertThat(WebUrl.parse(text)).isEmpty();
  }

  @Test
  void anyTextIsRefusedOrGivesPrintableAsciiThatParsesToItself() {
    Fuzz.of(
            "https://u:p'@tübingen.example:8443/a/../%2e/b|c?d e#f g",
            "http://0x7f.1\\a", "HTTP:[0:0::1]", "http://xn--strae-oqa。example./")
        .upTo(8_192)
        .trials(10_000)
        .check(text -> {
          Optional<WebUrl> url = WebUrl.parse(text);
          url.ifPresent(found -> {
            assertThat(found.href()).matches("[!-~]+");
            assertThat(WebUrl.parse(found.href())).isEqualTo(url);
          });
          return url.isPresent();
        });
  }

  private static JsonNode read(String name) {
    return JsonMapper.shared().readTree(Datasets.file(name));
  }
}
