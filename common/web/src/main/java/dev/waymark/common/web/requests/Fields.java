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
  private static final int MAX_SITE_LENGTH = 200;

  private final JsonNode body;
  private final Set<String> writable = new LinkedHashSet<>();

  private final Set<String> ignored = new HashSet<>();

  private final String prefix;
  private final boolean anyCase;

  public Fields(@Nullable JsonNode body) {
    this(
        new Value("body", body == null ? JsonMapper.shared().createObjectNode() : body), "", false);
  }

  private Fields(Value object, String prefix, boolean anyCase) {
    if (!object.json().isObject()) {
      throw object.invalid("must be a JSON object");
    }
    body = object.json();
    this.prefix = prefix;
    this.anyCase = anyCase;
  }

  /// For an object that is an item of a list.
  public static Fields of(Value item) {
    return new Fields(item, item.field() + ".", false);
  }

  /// For a body whose names may be written in any case.
  public static Fields inAnyCase(JsonNode body) {
    return new Fields(new Value("body", body), "", true);
  }

  /// The fields of an object within this one, which has none if it is left out.
  public Fields object(String name) {
    Value object =
        given(name).orElseGet(() -> new Value(name, JsonMapper.shared().createObjectNode()));
    return new Fields(object, prefix + name + ".", anyCase);
  }

  public Optional<Value> optional(String name) {
    writable.add(name);
    JsonNode found = null;
    for (var field : body.properties()) {
      if (isNamed(field.getKey(), name)) {
        if (found != null) {
          throw new InvalidInputException(prefix + name, "is given twice");
        }
        found = field.getValue();
      }
    }
    return found == null ? Optional.empty() : Optional.of(new Value(prefix + name, found));
  }

  public Value required(String name) {
    return optional(name)
        .orElseThrow(() -> new InvalidInputException(prefix + name, "is required"));
  }

  /// Empty if the field is left out, or null.
  public Optional<Value> given(String name) {
    return optional(name).filter(value -> !value.json().isNull());
  }

  /// What a value is after this write: as it was if the field is left out, and null if that is.
  public <T> @Nullable T changed(
      String name, @Nullable T current, Function<Value, @Nullable T> reader) {
    Optional<Value> given = optional(name);
    return given.isPresent() ? given.get().orNull(reader) : current;
  }

  /// The name of the site, if the body gives it.
  public @Nullable String site() {
    return changed("site", null, name -> name.text(MAX_SITE_LENGTH));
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

  private boolean isAmong(Set<String> names, String given) {
    return names.contains(given) || names.stream().anyMatch(name -> isNamed(given, name));
  }

  private boolean isNamed(String given, String name) {
    return anyCase ? given.equalsIgnoreCase(name) : given.equals(name);
  }

  private void refuseChanges(JsonNode current) {
    for (String name : body.propertyNames()) {
      if (isAmong(writable, name) || isAmong(ignored, name)) {
        continue;
      }
      if (!current.has(name)) {
        throw new InvalidInputException(
            prefix + name,
            "is not a field that can be set; those are " + String.join(", ", writable));
      }
      // As text, since the nodes of an int and a long are never equal.
      if (!current.get(name).toString().equals(body.get(name).toString())) {
        throw new InvalidInputException(name, "cannot be changed");
      }
    }
  }
}
