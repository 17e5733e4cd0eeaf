package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/// A cursor over a file with a JSON object on each line that is not blank.
final class JsonLines implements Records {
  private static final Pattern BEGINNING = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");

  private final Lines lines;
  private final List<Column> columns;
  private final JsonForm form;
  private final Findings findings;
  private final List<String> cells = new ArrayList<>();
  private int length;
  private @Nullable String fault;

  JsonLines(Reader text, List<Column> columns, JsonForm form, Findings findings, RowLimit limit) {
    lines = new Lines(text, limit);
    this.columns = columns;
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
  public boolean next() {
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
        Map<Column, String> given =
            form.cellsOf(
                object,
                name ->
                    findings.warnOnce("The unknown field " + Cell.quote(name) + " was ignored"));
        columns.forEach(column -> cells.add(Formulas.preserve(given.getOrDefault(column, ""))));
        fault = null;
      }
    } catch (JacksonException e) {
      fault = "the line is not one JSON object: " + BoundedJson.explain(e);
    }
  }

  @Override
  public long line() {
    return lines.number();
  }

  @Override
  public List<String> cells() {
    return cells;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public @Nullable String fault() {
    return fault;
  }

  @Override
  public int checksum() {
    return lines.checksum();
  }
}
