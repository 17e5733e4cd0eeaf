package dev.waymark.common.failure;

/// The caller sent something that can never succeed as it stands.
public final class InvalidInputException extends RuntimeException {
  private final String field;
  private final String reason;

  /// @param field the parameter, property or header at fault
  /// @param reason completes a sentence that begins with the field: `must be from 1 to 10`
  public InvalidInputException(String field, String reason) {
    super(field + " " + reason);
    this.field = field;
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  public String field() {
    return field;
  }
}
