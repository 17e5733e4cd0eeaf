package dev.waymark.common.importing;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/// An import that runs in the background, as its sender sees it.
///
/// @param rowsDone the rows checked so far, and then the rows written so far
/// @param rowsTotal known once the file is validated
/// @param result what a waiting sender would have been answered, if it is done
/// @param problem what a waiting sender would have been answered, if it failed
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ImportJob(
    UUID id,
    State state,
    long rowsDone,
    @Nullable Long rowsTotal,
    @Nullable JsonNode result,
    @Nullable JsonNode problem) {

  public enum State {
    VALIDATING,
    WRITING,
    DONE,
    FAILED;

    @JsonValue
    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
