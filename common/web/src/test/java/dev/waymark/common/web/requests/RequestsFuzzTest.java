package dev.waymark.common.web.requests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.testing.Fuzz;
import dev.waymark.common.web.directory.ShortLinkPaths;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.StringNode;

class RequestsFuzzTest {
  @Test
  void cursorsAndLimits() {
    Fuzz.of("1", "25", "1000")
        .refusingWith(InvalidInputException.class)
        .check(text -> {
          for (Paging paging : List.of(new Paging(text, null), new Paging(null, text))) {
            assertThat(
                    paging
                        .<Long>fetch((after, size) -> List.of(after, (long) size), id -> id)
                        .items())
                .allMatch(number -> number >= 0);
          }
          return true;
        });
  }

  @Test
  void times() {
    Fuzz.of("2027-01-31T18:00:00Z", "2027-01-31T18:00:00.123456789-03:30")
        .refusingWith(InvalidInputException.class)
        .check(text -> {
          assertThat(new Value("time", StringNode.valueOf(text)).instant())
              .matches(Value::isInUsualYears);
          return true;
        });
  }

  @Test
  void hosts() {
    Fuzz.of("go.example.:8080", "[::1]:80", "127.0.0.1")
        .refusingWith(InvalidInputException.class)
        .check(host -> {
          boolean _ = ShortLinkPaths.mayBeLink("GET", host, "/a");
          assertThat(new PublicAddress(null).baseUrl(host)).matches("http://[!-~&&[^/@?#\"<>]]+");
          return true;
        });
  }
}
