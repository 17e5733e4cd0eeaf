package dev.waymark.analytics.terms;

import dev.waymark.analytics.cubes.Attribute;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/// Something that a report groups or filters by.
public sealed interface Dimension {

  /// Read from facts, or from a cube's keys.
  record Stored(Attribute attribute) implements Dimension {}

  /// Follows from the day, so every cube has it.
  record Calendar(Function<LocalDate, String> format) implements Dimension {}

  record Cased(Dimension of, boolean upper) implements Dimension {}

  record Joined(List<Dimension> parts, String delimiter) implements Dimension {}

  /// Which of a report's date ranges a row is for.
  record DateRange() implements Dimension {}

  default Stream<Attribute> attributes() {
    return switch (this) {
      case Stored(Attribute attribute) -> Stream.of(attribute);
      case Cased(Dimension of, boolean _) -> of.attributes();
      case Joined(List<Dimension> parts, String _) -> parts.stream().flatMap(Dimension::attributes);
      case Calendar _, DateRange _ -> Stream.empty();
    };
  }

  /// This, for the rows of one date range.
  default Dimension inRange(String name) {
    return switch (this) {
      case DateRange _ -> new Calendar(_ -> name);
      case Joined(List<Dimension> parts, String delimiter) ->
          new Joined(parts.stream().map(part -> part.inRange(name)).toList(), delimiter);
      case Stored _, Calendar _, Cased _ -> this;
    };
  }

  /// Letter by letter, as DuckDB does it.
  static String inCase(String text, boolean upper) {
    var cased = new StringBuilder(text.length());
    text.codePoints()
        .forEach(letter ->
            cased.appendCodePoint(
                upper ? Character.toUpperCase(letter) : Character.toLowerCase(letter)));
    return cased.toString();
  }
}
