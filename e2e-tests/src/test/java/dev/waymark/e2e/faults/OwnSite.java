package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Client;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// A site that one [Product] has to itself.
record OwnSite(JsonNode fields) {

  static OwnSite create(Client admin, String name) {
    return new OwnSite(admin.post("/api/v1/sites", Map.of("name", name)).expect(201).json());
  }

  String field(String name) {
    return fields.required(name).asString();
  }

  String at(String path) {
    return path + (path.contains("?") ? "&" : "?") + "site=" + field("name");
  }
}
