package dev.waymark.common.web.lean;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.problems.InputFaults;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// What a [LeanRoute] gets to see of a request.
public final class LeanCall {
  private final LeanRequest request;
  private final Role role;
  private final Directory directory;
  private final JsonMapper json;
  private @Nullable Parameters parameters;

  LeanCall(LeanRequest request, Role role, Directory directory, JsonMapper json) {
    this.request = request;
    this.role = role;
    this.directory = directory;
    this.json = json;
  }

  public LeanRequest request() {
    return request;
  }

  public Access access() {
    return new Access(
        () -> directory, request.caller(), role, parameters().text("site"), request.origin());
  }

  /// Read only when asked for: a short link's query string is not Waymark's to judge.
  public Parameters parameters() {
    if (parameters == null) {
      parameters = new Parameters(request.query());
    }
    return parameters;
  }

  /// The body as JSON, whatever its content type says: a page's beacon cannot choose one.
  public <T> T body(Class<T> type) {
    try {
      T value = request.body().length == 0 ? null : json.readValue(request.body(), type);
      if (value == null) {
        throw new InvalidInputException("body", "must be a JSON object");
      }
      return value;
    } catch (JacksonException e) {
      throw InputFaults.explain(e);
    }
  }
}
