package dev.waymark.common.agents;

import dev.waymark.common.testing.Fuzz;
import org.junit.jupiter.api.Test;

class UserAgentsFuzzTest {
  @Test
  void anyAgentIsAPersonOrARobot() {
    var agents = new UserAgents();
    Fuzz.of(
            "Mozilla/5.0 (Linux; Android 14; Cubot X; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36",
            "Mozilla/5.0 (Windows NT 10.0; Tablet PC) Gecko/20100101 Firefox/140.0")
        .check(agent -> agents.read(agent).isPresent());
  }
}
