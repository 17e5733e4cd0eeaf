package dev.waymark.common.web.lean;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.problems.InputFaults;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// What a [LeanRoute] gets to see of a request.
public final class LeanCall {
  private final Access access;
  private final Parameters parameters;
  private final byte[] body;
  private final JsonMapper json;

  LeanCall(LeanRequest request, Directory directory, JsonMapper json) {
    parameters = new Parameters(request.query());
    access =
        new Access(
            () -> directory,
            request.caller(),
            Role.ANYONE,
            parameters.text("site"),
            request.origin());
    body = request.body();
    this.json = json;
  }

  public Access access() {
    return access;
  }

  public Parameters parameters() {
    return parameters;
  }

  /// The body as JSON, whatever its content type says: a page's beacon cannot choose one.
  public <T> T body(Class<T> type) {
    try {
      T value = body.length == 0 ? null : json.readValue(body, type);
      if (value == null) {
        throw new InvalidInputException("body", "must be a JSON object");
      }
      return value;
    } catch (JacksonException e) {
      throw InputFaults.explain(e);
    }
  }
}
