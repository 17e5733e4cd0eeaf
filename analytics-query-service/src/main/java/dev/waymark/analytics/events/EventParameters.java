package dev.waymark.analytics.events;

import dev.waymark.common.importing.file.BoundedJson;
import dev.waymark.common.web.directory.Property;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Sorts an event's parameters, as Google's protocols give them, into [Field]s.
public final class EventParameters {

  private static final String WITHIN_LIMITS =
      ", of at most " + BoundedJson.MAX_VALUE_DEPTH + " levels";

  private static final Map<String, Field> FIELDS =
      new HashMap<>(
          Map.of(
              "ga_session_id",
              Field.SESSION_ID,
              "campaign_source",
              Field.SOURCE,
              "campaign_medium",
              Field.MEDIUM,
              "campaign_name",
              Field.CAMPAIGN));

  static {
    EnumSet.complementOf(EnumSet.of(Field.CLIENT_ID, Field.EVENT_NAME, Field.PARAMS))
        .forEach(field -> FIELDS.put(field.column(), field));
  }

  private EventParameters() {}

  /// Whether an event or a parameter may be called so.
  public static boolean isName(String text) {
    return text.length() <= Property.MAX_NAME_LENGTH && Property.NAME.matcher(text).matches();
  }

  /// The field in which a parameter is kept, if it has one of its own.
  public static Optional<Field> fieldOf(String name) {
    return Optional.ofNullable(FIELDS.get(name));
  }

  /// The result has yet to be [read][Field#read].
  public static Map<Field, String> sort(String eventName, JsonNode parameters) {
    var fields = new EnumMap<Field, String>(Field.class);
    ObjectNode others = JsonMapper.shared().createObjectNode();
    boolean isSale = Event.PURCHASES.contains(eventName) || eventName.equals(Event.REFUND);
    parameters.forEachEntry((name, value) -> {
      Field field = FIELDS.get(name);
      String text = textOf(value);
      // Only a sale's value has to be money.
      if (field == null
          || (field == Field.VALUE && !isSale && Double.isNaN(Field.numberIn(text)))) {
        others.set(name, value);
      } else {
        fields.put(field, text);
      }
    });
    if (!others.isEmpty()) {
      fields.put(Field.PARAMS, others.toString());
    }
    return fields;
  }

  /// A list or an object stays JSON.
  public static String textOf(JsonNode value) {
    return value.isContainer() ? value.toString() : value.asString("");
  }

  static String checkOthers(String text, Consumer<String> refuse) {
    JsonNode others = parse(text);
    if (!others.isObject()) {
      refuse.accept("must be a JSON object" + WITHIN_LIMITS);
    }
    return others.isEmpty() ? "" : others.toString();
  }

  /// Also turns prices and quantities that are written as text into numbers.
  static String checkItems(String text, Consumer<String> refuse) {
    JsonNode items = parse(text);
    if (!items.isArray() || !items.valueStream().allMatch(JsonNode::isObject)) {
      refuse.accept("must be a JSON list of objects" + WITHIN_LIMITS);
      return "";
    }
    for (JsonNode item : items) {
      for (String name : List.of("price", "quantity")) {
        if (item.hasNonNull(name)) {
          double number = Field.numberIn(textOf(item.get(name)));
          if (Double.isNaN(number)) {
            refuse.accept("has a " + name + " that is not a number from -1e12 to 1e12");
            return "";
          }
          item.asObject().put(name, new BigDecimal(Decimals.format(number)));
        }
      }
    }
    return items.isEmpty() ? "" : items.toString();
  }

  private static JsonNode parse(String text) {
    try {
      return BoundedJson.VALUE.readTree(text);
    } catch (JacksonException _) {
      return JsonMapper.shared().missingNode();
    }
  }
}
