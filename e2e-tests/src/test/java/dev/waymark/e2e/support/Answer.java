package dev.waymark.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// What the gateway answered.
public record Answer(int status, HttpHeaders headers, String body) {
  public Answer expect(int expected) {
    assertThat(status).as(body).isEqualTo(expected);
    return this;
  }

  /// Asserts that this is a problem detail with the status, and returns its explanation.
  public String problem(int expected) {
    expect(expected);
    assertThat(header("Content-Type")).startsWith("application/problem+json");
    assertThat(json().path("status").asInt()).isEqualTo(expected);
    return json().path("detail").asString();
  }

  public JsonNode json() {
    return JsonMapper.shared().readTree(body);
  }

  /// Null if there is none.
  public String header(String name) {
    return headers.firstValue(name).orElse(null);
  }
}
