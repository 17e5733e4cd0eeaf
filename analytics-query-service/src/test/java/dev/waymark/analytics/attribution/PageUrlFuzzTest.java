package dev.waymark.analytics.attribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import org.junit.jupiter.api.Test;

class PageUrlFuzzTest {
  @Test
  void anyTextIsAnAddress() {
    Fuzz.of(
            "https://u:p@Shop.example:8080/caf%C3%A9/a?utm_source=a%20b&gclid=1#c",
            "http://[::1]:80", "/a?b", "shop.example")
        .upTo(8_192)
        .check(text -> {
          PageUrl url = PageUrl.of(text);
          assertThat(url.host()).doesNotContain("/", "?", "#");
          assertThat(url.parameter("utm_source")).hasSizeLessThanOrEqualTo(url.query().length());
          return true;
        });
  }
}
