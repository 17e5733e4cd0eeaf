package dev.waymark.common.importing.file;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A cursor over the rows of a file. Its fields describe the current one.
abstract sealed class Records permits CsvRecords, Features, JsonLines {
  /// In the order of the file's [Header]. The next record reuses the list.
  final List<String> cells = new ArrayList<>();

  /// The number of characters in the cells.
  int length;

  /// Why the record could not be split into cells, if it could not.
  @Nullable String fault;

  /// Moves to the next record, and says whether there is one.
  abstract boolean next();

  abstract long line();

  /// Of the text so far, which tells one decoding of the same bytes from another.
  abstract int checksum();

  /// The number of cells up to the last that is not blank.
  final int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
