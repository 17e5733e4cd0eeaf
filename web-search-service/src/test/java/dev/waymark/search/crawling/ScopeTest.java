package dev.waymark.search.crawling;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ScopeTest {
  @Test
  void patternsAgreeWithARegularExpression() {
    var random = new Random(1);
    for (int trial = 0; trial < 20_000; trial++) {
      String path = "/" + text(random, "ab/");
      String body = text(random, "ab/*");
      boolean toEnd = random.nextBoolean();
      String regex =
          (body.startsWith("/") ? "^http://h.x" : "")
              + body.replace("*", ".*")
              + (toEnd ? "$" : "");

      assertThat(Scope.matches(body + (toEnd ? "$" : ""), "http://h.x" + path))
          .as("%s on %s", regex, path)
          .isEqualTo(Pattern.compile(regex).matcher("http://h.x" + path).find());
    }
  }

  private static String text(Random random, String alphabet) {
    return random
        .ints(random.nextInt(6), 0, alphabet.length())
        .mapToObj(index -> alphabet.substring(index, index + 1))
        .collect(joining());
  }
}
