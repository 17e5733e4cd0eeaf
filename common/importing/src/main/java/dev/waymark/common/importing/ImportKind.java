package dev.waymark.common.importing;

import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.importing.file.RowLimit;
import dev.waymark.common.importing.file.RowReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a service imports.
///
/// @param name stored with imports and jobs, so it never changes: `queries`
/// @param json null unless it reads JSON Lines too
/// @param batchSize the most rows that the [BatchWriter] is given at once
public record ImportKind<T>(
    String name,
    Rows rows,
    List<Column> columns,
    @Nullable JsonForm json,
    RowReader<T> reader,
    int batchSize,
    int maxRowCharacters) {
  public ImportKind(
      String name,
      Rows rows,
      List<Column> columns,
      @Nullable JsonForm json,
      RowReader<T> reader,
      int batchSize) {
    this(name, rows, columns, json, reader, batchSize, RowLimit.USUAL_CHARACTERS);
  }

  public ImportKind(
      String name, Rows rows, List<Column> columns, RowReader<T> reader, int batchSize) {
    this(name, rows, columns, null, reader, batchSize);
  }

  /// What writing a row a second time would do.
  public enum Rows {
    /// It would count twice, so the ledger lets each file in once.
    ADD_UP,
    /// It would update what it matches, so a file is written as often as it is sent.
    REPLACE
  }
}
