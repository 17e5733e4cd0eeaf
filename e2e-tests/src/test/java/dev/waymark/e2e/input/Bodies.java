package dev.waymark.e2e.input;

import java.util.Set;
import java.util.TreeSet;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/// A valid JSON body, and the same with one value replaced.
record Bodies(JsonNode valid, Set<String> places) {

  private static final String HOLE = "<the odd value>";
  private static final int MAX_DEPTH = 4;

  /// The places are those of every value in the body, and of every property in its schema.
  static Bodies of(JsonNode valid, JsonNode schema, JsonNode openApi) {
    var places = new TreeSet<String>();
    addValues(valid, "", places);
    addProperties(schema, "", openApi, places);
    return new Bodies(valid, places);
  }

  private static void addValues(JsonNode value, String place, Set<String> places) {
    value.forEachEntry((name, child) -> addValues(child, place + "/" + name, places));
    for (int index = 0; value.isArray() && index < value.size(); index++) {
      addValues(value.get(index), place + "/" + index, places);
    }
    if (!place.isEmpty()) {
      places.add(place);
    }
  }

  private static void addProperties(
      JsonNode schema, String place, JsonNode openApi, Set<String> places) {
    if (place.split("/", -1).length > MAX_DEPTH) {
      return;
    }
    if (schema.has("$ref")) {
      addProperties(openApi.at(schema.get("$ref").asString().substring(1)), place, openApi, places);
    }
    schema
        .path("properties")
        .forEachEntry((name, child) -> addProperties(child, place + "/" + name, openApi, places));
    if (schema.has("items")) {
      addProperties(schema.get("items"), place + "/0", openApi, places);
    }
    if (!place.isEmpty()) {
      places.add(place);
    }
  }

  /// The value goes in as text, since some are not JSON that a tree could hold.
  String with(String place, String json) {
    JsonNode body = valid.deepCopy();
    JsonPointer pointer = JsonPointer.compile(place);
    int index = pointer.last().getMatchingIndex();
    if (index >= 0) {
      ArrayNode list = body.withArray(pointer.head(), JsonNode.OverwriteMode.ALL, true);
      list.remove(index);
      list.insert(index, HOLE);
    } else {
      body.withObject(pointer.head(), JsonNode.OverwriteMode.ALL, true)
          .put(pointer.last().getMatchingProperty(), HOLE);
    }
    return body.toString().replace('"' + HOLE + '"', json);
  }
}
