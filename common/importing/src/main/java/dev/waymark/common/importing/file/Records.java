package dev.waymark.common.importing.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// A cursor over the rows of a file, each a list of cells in the order of its [Header].
interface Records {
  /// Moves to the next record, and says whether there is one.
  boolean next();

  long line();

  /// The record's cells, in a list that the next record reuses.
  List<String> cells();

  /// The number of characters in the record's cells.
  int length();

  /// Why the record could not be split into cells, if it could not.
  @Nullable String fault();

  /// Of the text so far, which tells one decoding of the same bytes from another.
  int checksum();

  /// The number of cells up to the last that is not blank.
  default int width() {
    List<String> cells = cells();
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
