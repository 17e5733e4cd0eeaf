package dev.waymark.e2e.analytics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// A request for a report, of all time unless it is told otherwise.
final class Report {
  private final Property property;
  private final ObjectNode request = JsonMapper.shared().createObjectNode();
  private Client client;

  Report(Property property, String dimensions, String metrics) {
    this.property = property;
    client = property.site().editor();
    Map.of("dimensions", dimensions, "metrics", metrics)
        .forEach((list, names) ->
            Stream.of(names.split(","))
                .filter(name -> !name.isEmpty())
                .forEach(name -> request.withArrayProperty(list).addObject().put("name", name)));
    days("2000-01-01", "today");
  }

  Report days(Object first, Object last) {
    request
        .putArray("dateRanges")
        .addObject()
        .put("startDate", first.toString())
        .put("endDate", last.toString());
    return this;
  }

  Report where(String dimension, String value) {
    request
        .withArray("/dimensionFilter/andGroup/expressions")
        .addObject()
        .putObject("filter")
        .put("fieldName", dimension)
        .putObject("stringFilter")
        .put("value", value);
    return this;
  }

  /// Sets fields from JSON in which `'` stands for `"`.
  Report with(String fields) {
    request.setAll(
        (ObjectNode) JsonMapper.shared().readTree("{" + fields.replace('\'', '"') + "}"));
    return this;
  }

  Report with(String field, JsonNode value) {
    request.set(field, value);
    return this;
  }

  Report exact() {
    client = client.with("Waymark-Exact", "true");
    return this;
  }

  Report by(Client other) {
    client = other;
    return this;
  }

  Answer send() {
    return client.post("/v1beta/properties/" + property.id() + ":runReport", request);
  }

  JsonNode json() {
    return send().expect(200).json();
  }

  /// Each row's values, joined by `|`.
  List<String> rows() {
    return linesOf(json().path("rows"));
  }

  /// The message of an error, which must be in Google's form.
  String refusal(int code, String status) {
    JsonNode error = send().expect(code).json().required("error");
    assertThat(error.get("code").asInt()).isEqualTo(code);
    assertThat(error.get("status").asString()).isEqualTo(status);
    return error.get("message").asString();
  }

  static List<String> linesOf(JsonNode rows) {
    return rows.valueStream()
        .map(row -> String.join("|", row.findValuesAsString("value")))
        .toList();
  }

  @Override
  public String toString() {
    return request.toString();
  }
}
