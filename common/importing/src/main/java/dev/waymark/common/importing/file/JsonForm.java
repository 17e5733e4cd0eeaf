package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/// How a kind of import reads JSON Lines: each line becomes a row, which is then read like any
/// other.
public interface JsonForm {
  /// With its line break.
  int MAX_LINE_CHARACTERS = RowLimit.USUAL_CHARACTERS;

  /// Gives the text of a line's cells. What it leaves out is empty.
  ///
  /// @param unknown is told the names of fields that the sender should hear were ignored
  Map<Column, String> cellsOf(ObjectNode line, Consumer<String> unknown);

  /// Turns a file in some binary format of this kind's own into JSON Lines. Empty if it is in none.
  ///
  /// @throws RejectedFileException if it is damaged; the returned stream may throw that too
  Optional<InputStream> convert(InputStream file) throws IOException;
}
