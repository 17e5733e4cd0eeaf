package dev.waymark.account.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.testing.Fuzz;
import dev.waymark.common.web.requests.Value;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.StringNode;

class HostsFuzzTest {
  @Test
  void anOriginIsRefusedOrReadsAsItself() {
    Fuzz.of("HTTPS://Straße.example:443/", "http://[0:0::1]:3000", "http://10.0.0.1")
        .refusingWith(InvalidInputException.class)
        .check(text -> isStable(Hosts::origin, text));
  }

  @Test
  void soIsADomain() {
    Fuzz.of("Go.Tübingen.example.", "a-1.b_2")
        .refusingWith(InvalidInputException.class)
        .check(text -> isStable(Hosts::domain, text));
  }

  private static boolean isStable(Function<Value, String> reader, String text) {
    String spelled = reader.apply(new Value("field", StringNode.valueOf(text)));
    assertThat(spelled)
        .matches("[!-~]+")
        .isEqualTo(reader.apply(new Value("field", StringNode.valueOf(spelled))));
    return true;
  }
}
