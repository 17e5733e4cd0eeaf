package dev.waymark.common.web.requests;

import dev.waymark.common.web.problems.Problems;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;

/// Refusals of a value that is valid, but taken.
public final class Conflicts {
  private Conflicts() {}

  /// A 409 that names the field.
  ///
  /// @param reason completes a sentence that begins with the field
  public static ErrorResponseException on(String field, String reason) {
    var refusal = Problems.refusal(HttpStatus.CONFLICT, field + " " + reason);
    refusal.getBody().setProperty("field", field);
    return refusal;
  }
}
