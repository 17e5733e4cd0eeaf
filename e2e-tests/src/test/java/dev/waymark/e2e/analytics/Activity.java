package dev.waymark.e2e.analytics;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;

/// An event as the tests make it up.
///
/// @param fields by the names of an import's columns, or of parameters
record Activity(
    Instant time, String client, String name, Map<String, String> fields, List<Item> items) {
  record Item(String item_name, int price, int quantity) {}

  String get(String field) {
    return fields.getOrDefault(field, "(not set)");
  }

  long number(String field) {
    return Long.parseLong(fields.getOrDefault(field, "0"));
  }

  String toJson() {
    var line = new HashMap<String, Object>(fields);
    line.putAll(
        Map.of(
            "timestamp", time.toString(), "client_id", client, "event_name", name, "items", items));
    Optional.ofNullable(line.remove("plan"))
        .ifPresent(plan -> line.put("params", Map.of("plan", plan)));
    return JsonMapper.shared().writeValueAsString(line);
  }
}
