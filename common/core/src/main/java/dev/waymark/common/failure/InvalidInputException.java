package dev.waymark.common.failure;

/// The caller sent something that can never succeed as it stands.
public final class InvalidInputException extends RuntimeException {
  private final String field;

  /// @param field the parameter, property or header at fault
  /// @param reason completes a sentence that begins with the field: `must be from 1 to 10`
  public InvalidInputException(String field, String reason) {
    super(field + " " + reason);
    this.field = field;
  }

  public String field() {
    return field;
  }
}
