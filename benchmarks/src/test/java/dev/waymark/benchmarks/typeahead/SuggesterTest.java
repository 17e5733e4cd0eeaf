package dev.waymark.benchmarks.typeahead;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.benchmarks.load.FakeServer;
import dev.waymark.benchmarks.load.Request;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuggesterTest {
  @Test
  void theSameSuggestionsInAnotherOrderDoNotAgree() throws Exception {
    try (var server =
        FakeServer.start(
            exchange -> FakeServer.answer(exchange, 200, "[{\"q\":\"ab\"},{\"q\":\"ac\"}]"))) {
      var suggester =
          new Suggester(
              server.url(), _ -> Request.get("/"), answer -> answer.findValuesAsString("q"));

      suggester.check(List.of("a"), _ -> List.of("ab", "ac"), Duration.ZERO);
      assertThatThrownBy(
              () -> suggester.check(List.of("a"), _ -> List.of("ac", "ab"), Duration.ZERO))
          .hasMessage("For 'a' it gives [ab, ac], not [ac, ab]");
    }
  }
}
