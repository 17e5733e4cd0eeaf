package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/// How a kind of import reads JSON Lines. Each line becomes a row, whose fields are matched to
/// columns as a header's names are.
public interface JsonForm {
  /// Takes each line as it is, and reads no binary format.
  JsonForm PLAIN = new JsonForm() {};

  /// With its line break.
  int MAX_LINE_CHARACTERS = RowLimit.USUAL_CHARACTERS;

  /// Turns a line in another program's shape into one with a field for each cell.
  default ObjectNode flatten(ObjectNode line) {
    return line;
  }

  /// Turns a file in some binary format of this kind's own into JSON Lines. Empty if it is in none.
  ///
  /// @throws RejectedFileException if it is damaged; the returned stream may throw that too
  default Optional<InputStream> convert(InputStream file) throws IOException {
    return Optional.empty();
  }
}
