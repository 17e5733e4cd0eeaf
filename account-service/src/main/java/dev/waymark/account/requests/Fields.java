package dev.waymark.account.requests;

import dev.waymark.common.failure.InvalidInputException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The body of a write. Unlike a record that Jackson binds, it tells a field that is left out,
/// which keeps its value, from one that is null, which is cleared.
public final class Fields {
  private final JsonNode body;
  private final Set<String> writable = new LinkedHashSet<>();

  public Fields(@Nullable JsonNode body) {
    this.body = body == null ? JsonMapper.shared().createObjectNode() : body;
    if (!this.body.isObject()) {
      throw new InvalidInputException("body", "must be a JSON object");
    }
  }

  public Optional<Value> optional(String name) {
    writable.add(name);
    return body.optional(name).map(json -> new Value(name, json));
  }

  public Value required(String name) {
    return optional(name).orElseThrow(() -> new InvalidInputException(name, "is required"));
  }

  /// Refuses any field that has not been asked for, so that a misspelling is not lost in silence.
  public void refuseOthers() {
    refuseOthers(Map.of());
  }

  /// Also lets through the fields that repeat what `resource` has, so that a client can send back
  /// what it has read.
  public void refuseOthers(Object resource) {
    JsonNode current = JsonMapper.shared().valueToTree(resource);
    for (String name : body.propertyNames()) {
      if (writable.contains(name)) {
        continue;
      }
      if (!current.has(name)) {
        throw new InvalidInputException(
            name, "is not a field that can be set; those are " + String.join(", ", writable));
      }
      // As text, since the nodes of an int and a long are never equal.
      if (!current.get(name).toString().equals(body.get(name).toString())) {
        throw new InvalidInputException(name, "cannot be changed");
      }
    }
  }
}
