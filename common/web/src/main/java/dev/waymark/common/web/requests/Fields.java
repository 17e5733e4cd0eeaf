package dev.waymark.common.web.requests;

import dev.waymark.common.failure.InvalidInputException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The body of a write. Unlike a record that Jackson binds, it tells a field that is left out,
/// which keeps its value, from one that is null, which is cleared.
public final class Fields {
  private final JsonNode body;
  private final Set<String> writable = new LinkedHashSet<>();

  private final Set<String> ignored = new HashSet<>();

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

  /// What a value is after this write: as it was if the field is left out, and null if that is.
  public <T> @Nullable T changed(
      String name, @Nullable T current, Function<Value, @Nullable T> reader) {
    Optional<Value> given = optional(name);
    return given.isPresent() ? given.get().orNull(reader) : current;
  }

  /// The name of the site, if the body gives it.
  public @Nullable String site() {
    return changed("site", null, name -> name.text(Integer.MAX_VALUE));
  }

  /// Lets a field through, whatever it holds.
  public void ignore(String name) {
    ignored.add(name);
  }

  /// Refuses any field that has not been asked for, so that a misspelling is not lost in silence.
  public void refuseOthers() {
    refuseChanges(JsonMapper.shared().createObjectNode());
  }

  /// Also lets through the fields that repeat what `resource` has, so that a client can send back
  /// what it has read.
  public void refuseOthers(Object resource) {
    refuseChanges(JsonMapper.shared().valueToTree(resource));
  }

  private void refuseChanges(JsonNode current) {
    for (String name : body.propertyNames()) {
      if (writable.contains(name) || ignored.contains(name)) {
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
