package dev.waymark.common.importing;

import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.RowReader;
import java.util.List;

/// What a service imports.
///
/// @param name stored with imports and jobs, so it never changes: `queries`
/// @param batchSize the most rows that the [BatchWriter] is given at once
public record ImportKind<T>(
    String name, Rows rows, List<Column> columns, RowReader<T> reader, int batchSize) {

  /// What writing a row a second time would do.
  public enum Rows {
    /// It would count twice, so the ledger lets each file in once.
    ADD_UP,
    /// It would update what it matches, so a file is written as often as it is sent.
    REPLACE
  }
}
