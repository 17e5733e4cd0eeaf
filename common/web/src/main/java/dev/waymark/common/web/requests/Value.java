package dev.waymark.common.web.requests;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.waymark.common.failure.InvalidInputException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/// One value in a request's body.
///
/// @param field its place in the body, such as `origins[2]`, which every refusal names
public record Value(String field, JsonNode json) {
  /// Control characters, which include the NUL that PostgreSQL cannot store, and half characters.
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

  private static final Pattern UNPRINTABLE_IN_LINES =
      Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\t\r\n]]");

  private static final Map<String, String> ZONES =
      ZoneId.getAvailableZoneIds().stream()
          .filter(zone -> !zone.startsWith("SystemV/"))
          .collect(toMap(zone -> zone.toLowerCase(Locale.ROOT), zone -> zone));

  private static final Instant YEAR_10000 = Instant.parse("+10000-01-01T00:00:00Z");

  /// Whether it is text with nothing in it.
  public boolean isBlank() {
    return json.isString() && json.stringValue().isBlank();
  }

  /// One line of text, without the white space around it.
  public String text(int maxLength) {
    return checked(maxLength, UNPRINTABLE);
  }

  /// The same, but it may have line breaks, which become line feeds, and tabs.
  public String lines(int maxLength) {
    return checked(maxLength, UNPRINTABLE_IN_LINES).replace("\r\n", "\n").replace('\r', '\n');
  }

  private String checked(int maxLength, Pattern forbidden) {
    if (!json.isString()) {
      throw invalid("must be text");
    }
    String text = json.stringValue().strip();
    if (text.isEmpty() || text.codePointCount(0, text.length()) > maxLength) {
      throw invalid("must have from 1 to " + maxLength + " characters");
    }
    if (forbidden.matcher(text).find()) {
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

  /// One of an enum's constants, in any case.
  public <E extends Enum<E>> E choice(Class<E> type) {
    for (E constant : type.getEnumConstants()) {
      if (json.isString() && constant.name().equalsIgnoreCase(json.stringValue().strip())) {
        return constant;
      }
    }
    throw invalid(
        "must be one of "
            + Stream.of(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .collect(joining(", ")));
  }

  /// A zone of the IANA database, in its own spelling. An offset such as `+01:00` is none, and
  /// would be wrong for half the year.
  public String timeZone() {
    String zone =
        json.isString() ? ZONES.get(json.stringValue().strip().toLowerCase(Locale.ROOT)) : null;
    if (zone == null) {
      throw invalid("must be an IANA time zone, such as Europe/Berlin");
    }
    return zone;
  }

  public double number(int min, int max) {
    double number = json.isNumber() ? json.doubleValue(Double.NaN) : Double.NaN;
    if (!(number >= min && number <= max)) {
      throw invalid("must be a number from " + min + " to " + max);
    }
    return number + 0.0; // Never -0.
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
