package dev.waymark.launcher.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/// Rows in aligned columns.
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  public Table(String... headings) {
    add(headings);
  }

  public void add(String... cells) {
    rows.add(
        Arrays.stream(cells).map(cell -> Terminal.harmless(cell).replace("\n", "\\n")).toList());
  }

  public void print() {
    int[] widths =
        IntStream.range(0, rows.getFirst().size())
            .map(column ->
                rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow())
            .toArray();
    for (List<String> row : rows) {
      var line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        line.append(row.get(column)).repeat(' ', widths[column] - row.get(column).length() + 2);
      }
      Terminal.print(line.toString().stripTrailing());
    }
  }
}
