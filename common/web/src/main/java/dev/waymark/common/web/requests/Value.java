package dev.waymark.common.web.requests;

import dev.waymark.common.failure.InvalidInputException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/// One value in a request's body.
///
/// @param field its place in the body, such as `origins[2]`, which every refusal names
public record Value(String field, JsonNode json) {
  /// Control characters, which include the NUL that PostgreSQL cannot store, and half characters.
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

  private static final Instant YEAR_10000 = Instant.parse("+10000-01-01T00:00:00Z");

  /// One line of text, without the white space around it.
  public String text(int maxLength) {
    if (!json.isString()) {
      throw invalid("must be text");
    }
    String text = json.stringValue().strip();
    if (text.isEmpty() || text.codePointCount(0, text.length()) > maxLength) {
      throw invalid("must have from 1 to " + maxLength + " characters");
    }
    if (UNPRINTABLE.matcher(text).find()) {
      throw invalid("must not hold control characters or unpaired surrogates");
    }
    return text;
  }

  /// One line of text that matches a pattern.
  ///
  /// @param expected completes "must be" for text that does not match
  public String text(int maxLength, Pattern pattern, String expected) {
    String text = text(maxLength);
    if (!pattern.matcher(text).matches()) {
      throw invalid("must be " + expected);
    }
    return text;
  }

  public boolean flag() {
    if (!json.isBoolean()) {
      throw invalid("must be true or false");
    }
    return json.booleanValue();
  }

  public int wholeNumber(int min, int max) {
    if (!json.isIntegralNumber()
        || !json.canConvertToInt()
        || json.intValue() < min
        || json.intValue() > max) {
      throw invalid("must be a whole number from " + min + " to " + max);
    }
    return json.intValue();
  }

  /// A time with its offset, to the millisecond.
  public Instant instant() {
    try {
      Instant time = OffsetDateTime.parse(json.isString() ? json.stringValue() : "").toInstant();
      if (!isInUsualYears(time)) {
        throw invalid("must be in the years 1970 to 9999");
      }
      return time.truncatedTo(ChronoUnit.MILLIS);
    } catch (DateTimeParseException _) {
      throw invalid("must be a time with its offset, like 2027-01-31T18:00:00Z");
    }
  }

  /// Whether PostgreSQL, JSON and a file all write it alike.
  public static boolean isInUsualYears(Instant time) {
    return !time.isBefore(Instant.EPOCH) && time.isBefore(YEAR_10000);
  }

  /// The items in order, less those that read the same as an earlier one.
  public <T> List<T> distinctItems(int maxSize, Function<Value, T> reader) {
    if (!json.isArray() || json.size() > maxSize) {
      throw invalid("must be a list of at most " + maxSize);
    }
    return IntStream.range(0, json.size())
        .mapToObj(index -> reader.apply(new Value(field + "[" + index + "]", json.get(index))))
        .distinct()
        .toList();
  }

  public <K, V> Map<K, V> entries(
      int maxSize, Function<Value, K> keyReader, Function<Value, V> valueReader) {
    if (!json.isObject() || json.size() > maxSize) {
      throw invalid("must be a JSON object of at most " + maxSize + " entries");
    }
    Map<K, V> entries = new LinkedHashMap<>();
    for (var entry : json.properties()) {
      var value = new Value(field + "." + entry.getKey(), entry.getValue());
      K key = keyReader.apply(new Value(value.field, StringNode.valueOf(entry.getKey())));
      if (entries.put(key, valueReader.apply(value)) != null) {
        throw value.invalid("is given twice");
      }
    }
    return entries;
  }

  /// Null for JSON's null, which is how a write clears a field.
  public <T> @Nullable T orNull(Function<Value, ? extends @Nullable T> reader) {
    return json.isNull() ? null : reader.apply(this);
  }

  public InvalidInputException invalid(String reason) {
    return new InvalidInputException(field, reason);
  }
}
