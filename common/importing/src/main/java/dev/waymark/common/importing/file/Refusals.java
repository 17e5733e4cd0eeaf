package dev.waymark.common.importing.file;

import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/// The rows that are well formed, but that clash with what is stored or with each other. They are
/// as invalid as any other. Beyond the few that an answer lists, each takes one bit.
public final class Refusals {
  private final BitSet lines = new BitSet();
  private final NavigableMap<Long, String> listed = new TreeMap<>();

  /// Lines may come in any order.
  ///
  /// @param reason completes a sentence that begins with the column and its cell
  public void add(long line, Column column, String cell, String reason) {
    lines.set(Math.toIntExact(line));
    listed.putIfAbsent(line, column.name() + " " + Cell.quote(cell) + " " + reason);
    if (listed.size() > Findings.MAX_LISTED) {
      listed.pollLastEntry();
    }
  }

  public <T> Stream<List<Numbered<T>>> removeFrom(Stream<List<Numbered<T>>> batches) {
    return lines.isEmpty()
        ? batches
        : batches.map(batch -> batch.stream().filter(row -> !lines.get((int) row.line())).toList());
  }

  /// Corrects the findings of a pass that took these rows for valid.
  public void amend(Findings findings) {
    findings.overrule(listed, lines.cardinality());
  }
}
