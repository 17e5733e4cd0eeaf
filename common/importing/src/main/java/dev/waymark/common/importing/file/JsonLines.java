package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A cursor over a file with a JSON object on each line that is not blank.
final class JsonLines extends Records {
  private static final Pattern BEGINNING = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");

  private static final int UNKNOWN = -1;

  private final Lines lines;
  private final List<String> emptyRow;
  private final Map<String, Integer> placesByKey;

  /// The same for the names that the file has had so far, as it spells them.
  private final Map<String, Integer> placesByName = new HashMap<>();

  private final JsonForm form;
  private final Findings findings;

  JsonLines(Reader text, List<Column> columns, JsonForm form, Findings findings, RowLimit limit) {
    lines = new Lines(text, limit);
    emptyRow = Collections.nCopies(columns.size(), "");
    placesByKey = Column.placesByKey(columns);
    this.form = form;
    this.findings = findings;
  }

  /// Whether the text begins as JSON does.
  static boolean areIn(Text text) throws IOException {
    var start = CharBuffer.allocate(256);
    int _ = text.open().read(start);
    Matcher beginning = BEGINNING.matcher(start.flip());
    boolean isJson = beginning.lookingAt();
    if (isJson && beginning.group(1) != null) {
      throw new RejectedFileException(
          1,
          "the file is one JSON list; put each object on a line of its own, as `jq -c '.[]'` does");
    }
    return isJson;
  }

  @Override
  boolean next() {
    try {
      String line;
      do {
        lines.beginRecord(lines.number() + 1);
        if (!lines.advance()) {
          return false;
        }
        line = lines.current();
      } while (line.isBlank());
      read(line);
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read(String line) {
    length = line.length();
    cells.clear();
    fault = "the line must be one JSON object";
    try {
      if (BoundedJson.LINE.readTree(line) instanceof ObjectNode object) {
        cells.addAll(emptyRow);
        form.flatten(object).forEachEntry(this::readField);
        fault = null;
      }
    } catch (JacksonException e) {
      fault = "the line is not one JSON object: " + BoundedJson.explain(e);
    }
  }

  /// A list or an object stays JSON.
  private void readField(String name, JsonNode value) {
    if (placesByName.size() > Header.MAX_COLUMNS) {
      placesByName.clear();
    }
    int place = placesByName.computeIfAbsent(name, this::placeOf);
    if (place != UNKNOWN && !value.isNull()) {
      cells.set(
          place, Formulas.preserve(value.isContainer() ? value.toString() : value.asString()));
    }
  }

  private int placeOf(String name) {
    int place = placesByKey.getOrDefault(Column.key(name), UNKNOWN);
    if (place == UNKNOWN) {
      findings.warnOnce("The unknown field " + Cell.quote(name) + " was ignored");
    }
    return place;
  }

  @Override
  long line() {
    return lines.number();
  }

  @Override
  int checksum() {
    return lines.checksum();
  }
}
