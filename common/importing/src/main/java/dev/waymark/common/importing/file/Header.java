package dev.waymark.common.importing.file;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/// Where a file keeps each column.
final class Header {
  static final int MAX_COLUMNS = 1_000;

  private final long line;
  private final char separator;
  private final List<String> names;
  private final List<String> keys;
  private final List<Column> columns;

  /// A reader asks with its own constants, for each cell, so identity is enough and is quick.
  private final IdentityHashMap<Column, Integer> positions = new IdentityHashMap<>();

  /// @param names the header's cells, up to the last that is not blank
  Header(long line, char separator, List<String> names, List<Column> columns) {
    this.line = line;
    this.separator = separator;
    this.names = List.copyOf(names);
    keys = names.stream().map(Column::key).toList();
    this.columns = columns;
    columns.forEach(column ->
        matches(column).findFirst().ifPresent(position -> positions.put(column, position)));
  }

  long line() {
    return line;
  }

  char separator() {
    return separator;
  }

  int width() {
    return names.size();
  }

  /// Returns -1 if the file lacks the column.
  int positionOf(Column column) {
    return positions.getOrDefault(column, -1);
  }

  /// How many of the columns the file has.
  long known() {
    return positions.size();
  }

  /// Whether a row fills a required column, besides any in its first cell.
  boolean hasDataBesideLabel(List<String> cells) {
    return columns.stream()
        .filter(Column::required)
        .mapToInt(this::positionOf)
        .anyMatch(
            position -> position > 0 && position < cells.size() && !cells.get(position).isBlank());
  }

  List<String> missing() {
    return columns.stream()
        .filter(column -> column.required() && positionOf(column) < 0)
        .map(Column::name)
        .toList();
  }

  void requireUsable() {
    if (names.size() > MAX_COLUMNS) {
      throw new RejectedFileException(line, "the file has more than " + MAX_COLUMNS + " columns");
    }
    for (Column column : columns) {
      if (matches(column).count() > 1) {
        throw new RejectedFileException(
            line,
            "more than one column stands for " + column.name() + "; remove or rename the others");
      }
    }
  }

  void warnOfUnknownColumns(Findings findings) {
    for (int position = 0; position < names.size(); position++) {
      String name = names.get(position);
      if (name.isBlank()) {
        findings.warn("Column " + (position + 1) + " has no name and was ignored");
      } else if (!positions.containsValue(position)) {
        findings.warn("The unknown column " + Cell.quote(name) + " was ignored");
      }
    }
  }

  private IntStream matches(Column column) {
    List<String> own = column.keys();
    return IntStream.range(0, keys.size()).filter(position -> own.contains(keys.get(position)));
  }
}
