package dev.waymark.common.importing.file;

import java.util.List;

/// Nothing can be imported from a file as it stands.
public final class RejectedFileException extends RuntimeException {
  private final List<RowError> errors;

  RejectedFileException(String message, List<RowError> errors) {
    super(message);
    this.errors = List.copyOf(errors);
  }

  /// A fault that leaves the whole file in doubt, so that skipping a row would not help.
  public RejectedFileException(long line, String reason) {
    this("Nothing was imported. Line " + line + ": " + reason, List.of(new RowError(line, reason)));
  }

  public List<RowError> errors() {
    return errors;
  }
}
