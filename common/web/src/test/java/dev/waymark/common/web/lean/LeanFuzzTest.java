package dev.waymark.common.web.lean;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.testing.Fuzz;
import dev.waymark.common.web.identity.Caller;
import java.nio.BufferUnderflowException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LeanFuzzTest {
  @Test
  void queryStrings() {
    Fuzz.of("q=caf%C3%A9+au;lait&limit=10&site=a", "limit=3&limit=4&q&=|[é]")
        .refusingWith(InvalidInputException.class)
        .check(query -> {
          var parameters = new Parameters(query);
          assertThat(parameters.names()).allMatch(name -> parameters.text(name) != null);
          assertThat(parameters.wholeNumber("limit", 1, 10, 10)).isBetween(1, 10);
          return true;
        });
  }

  @Test
  void requestsAndAnswersInABatch() {
    Map<String, String> headers = Map.of("origin", "https://shop.example");
    byte[] body = "{}".getBytes(UTF_8);
    damaged(new LeanRequest(Caller.visitor(1), false, "/url/a?b=1", headers, body).encode())
        .check(bytes -> LeanRequest.decode(Fuzz.bytesOf(bytes)).path().startsWith("/"));
    damaged(new LeanAnswer(302, headers, body).encode())
        .check(bytes -> LeanAnswer.decode(Fuzz.bytesOf(bytes)).status() == 302);
  }

  private static Fuzz damaged(byte[] record) {
    return Fuzz.ofBytes(record)
        .refusingWith(BufferUnderflowException.class)
        .refusingWith(IndexOutOfBoundsException.class)
        .refusingWith(IllegalArgumentException.class);
  }
}
