package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// A cursor over a GeoJSON `FeatureCollection` of points, read as a table. The columns are
/// `longitude`, `latitude` and the properties of all features, and a record's line is the number of
/// its feature, since the whole file is often one line.
final class Features extends Records {
  static final String LONGITUDE = "longitude";
  static final String LATITUDE = "latitude";

  private static final int MAX_CHARACTERS = RowLimit.USUAL_CHARACTERS;
  private static final Pattern BEGINNING = Pattern.compile("\\s*\\{\\s*\"");

  private final JsonParser json;
  private final List<String> names;
  private final Set<String> columnKeys;
  private final Map<String, String> feature = new LinkedHashMap<>();

  private long number;

  private int checksum;

  Features(Reader text, List<String> names, List<Column> columns) {
    columnKeys = Column.placesByKey(columns).keySet();
    json = BoundedJson.STREAM.createParser(text);
    this.names = names;
  }

  static boolean areIn(Text text) throws IOException {
    var start = CharBuffer.allocate(256);
    int _ = text.open().read(start);
    return BEGINNING.matcher(start.flip()).lookingAt();
  }

  /// Reads the whole file for the names of its properties. The geometry wins over any that repeat
  /// it.
  static List<String> namesIn(Text text, List<Column> columns) throws IOException {
    var names = new LinkedHashSet<>(List.of(LONGITUDE, LATITUDE));
    for (var features = new Features(text.open(), List.of(), List.of());
        names.size() <= Header.MAX_COLUMNS && features.next(); ) {
      names.addAll(features.feature.keySet());
    }
    for (String coordinate : List.of(LONGITUDE, LATITUDE)) {
      columns.stream()
          .filter(column -> column.isNamed(coordinate))
          .forEach(
              column -> names.removeIf(name -> column.isNamed(name) && !name.equals(coordinate)));
    }
    return List.copyOf(names);
  }

  @Override
  boolean next() {
    try {
      if (number == 0) {
        enterFeatures();
      }
      if (json.nextToken() == JsonToken.END_ARRAY) {
        leaveFeatures();
        return false;
      }
      number++;
      readFeature();
    } catch (JacksonException e) {
      throw new RejectedFileException(
          Math.max(number, 1), "the file is not valid JSON: " + BoundedJson.explain(e));
    }
    cells.clear();
    names.forEach(name -> cells.add(Formulas.preserve(feature.getOrDefault(name, ""))));
    checksum = 31 * checksum + cells.hashCode();
    return true;
  }

  private void enterFeatures() {
    json.nextToken();
    for (String name; (name = json.nextName()) != null; json.skipChildren()) {
      if (json.nextToken() == JsonToken.START_ARRAY && name.equals("features")) {
        return;
      }
    }
    throw new RejectedFileException(1, "the file is JSON, but not a GeoJSON FeatureCollection");
  }

  private void leaveFeatures() {
    while (json.nextName() != null) {
      json.nextToken();
      json.skipChildren();
    }
    if (json.nextToken() != null) {
      throw new RejectedFileException(number, "the file goes on after its FeatureCollection");
    }
  }

  private void readFeature() {
    feature.clear();
    length = 0;
    fault = null;
    var position = new ArrayList<String>();
    members(name -> {
      switch (name) {
        case "id" ->
            scalar().ifPresent(id -> feature.merge("id", id, (own, _) -> own.isEmpty() ? id : own));
        case "properties" -> members(this::readProperty);
        case "geometry" -> members(part -> readPosition(part, position));
        default -> {}
      }
    });
    if (position.size() < 2) {
      fault = "the feature's geometry must be a Point, with two numbers as its coordinates";
    } else if (length > MAX_CHARACTERS) {
      fault = "the feature's properties are longer than " + MAX_CHARACTERS + " characters";
    } else {
      feature.put(LONGITUDE, position.get(0));
      feature.put(LATITUDE, position.get(1));
    }
  }

  private void readProperty(String name) {
    if (json.currentToken().isStructStart() && columnKeys.contains(Column.key(name))) {
      fault = name + " must be text or a number, not a list or an object";
    }
    if (length <= MAX_CHARACTERS && feature.size() <= Header.MAX_COLUMNS) {
      String text = scalar().orElse("");
      feature.merge(name, text, (earlier, _) -> text.isEmpty() ? earlier : text);
      length += text.length();
    }
  }

  /// Only a point has numbers at the top of its coordinates.
  private void readPosition(String part, List<String> position) {
    if (part.equals("coordinates") && json.hasToken(JsonToken.START_ARRAY)) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        if (json.currentToken().isNumeric() && position.size() < 2) {
          position.add(json.getString());
        }
        json.skipChildren();
      }
    }
  }

  /// Calls `reader` at the value of each member, if the current value is an object.
  private void members(Consumer<String> reader) {
    if (json.hasToken(JsonToken.START_OBJECT)) {
      for (String name; (name = json.nextName()) != null; json.skipChildren()) {
        json.nextToken();
        reader.accept(name);
      }
    }
    json.skipChildren();
  }

  private Optional<String> scalar() {
    return Optional.ofNullable(json.getValueAsString());
  }

  @Override
  long line() {
    return number;
  }

  @Override
  int checksum() {
    return checksum;
  }
}
