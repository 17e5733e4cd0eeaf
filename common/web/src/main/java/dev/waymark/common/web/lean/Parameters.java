package dev.waymark.common.web.lean;

import dev.waymark.common.failure.InvalidInputException;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The parameters of a query string. Of a repeated one, the first counts.
public final class Parameters {
  private final Map<String, List<String>> values;

  /// @throws InvalidInputException if a `%` does not begin an escape
  public Parameters(String query) {
    try {
      values =
          QueryStringDecoder.builder()
              .hasPath(false)
              .semicolonIsNormalChar(true)
              .build(UrlEscapes.complete(query))
              .parameters();
    } catch (IllegalArgumentException _) {
      throw new InvalidInputException(
          "query string", "has a % that two hexadecimal digits do not follow; write it as %25");
    }
  }

  public Set<String> names() {
    return values.keySet();
  }

  public @Nullable String text(String name) {
    List<String> given = values.get(name);
    return given == null ? null : given.getFirst();
  }

  public int wholeNumber(String name, int lowest, int highest, int ifAbsent) {
    String text = text(name);
    try {
      int number = text == null || text.isEmpty() ? ifAbsent : Integer.parseInt(text);
      if (number < lowest || number > highest) {
        throw new InvalidInputException(name, "must be from " + lowest + " to " + highest);
      }
      return number;
    } catch (NumberFormatException _) {
      throw new InvalidInputException(name, "must be a whole number");
    }
  }
}
