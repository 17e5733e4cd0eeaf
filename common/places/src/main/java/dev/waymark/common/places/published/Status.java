package dev.waymark.common.places.published;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.waymark.common.web.requests.Value;
import java.util.Locale;

/// Whether a business trades at all, whatever its hours.
public enum Status {
  OPEN,
  CLOSED;

  public static Status of(Value value) {
    return value.choice(Status.class);
  }

  @JsonValue
  public String text() {
    return name().toLowerCase(Locale.ROOT);
  }
}
