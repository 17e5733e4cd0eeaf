package dev.waymark.analytics.importing;

import dev.waymark.analytics.events.EventParameters;
import dev.waymark.analytics.events.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// Reads an event in the schema of GA4's export to BigQuery.
final class BigQueryExport {
  /// Where else than among the parameters a field may be.
  private static final Map<Field, JsonPointer> PLACES =
      Map.ofEntries(
          at(Field.CLIENT_ID, "/user_pseudo_id"),
          at(Field.EVENT_NAME, "/event_name"),
          at(Field.SOURCE, "/collected_traffic_source/manual_source"),
          at(Field.MEDIUM, "/collected_traffic_source/manual_medium"),
          at(Field.CAMPAIGN, "/collected_traffic_source/manual_campaign_name"),
          at(Field.COUNTRY, "/geo/country"),
          at(Field.LANGUAGE, "/device/language"),
          at(Field.DEVICE_CATEGORY, "/device/category"),
          at(Field.BROWSER, "/device/web_info/browser"),
          at(Field.OPERATING_SYSTEM, "/device/operating_system"),
          at(Field.TRANSACTION_ID, "/ecommerce/transaction_id"));

  /// An item has some thirty, most of them unset.
  private static final List<String> ITEM_FIELDS =
      List.of(
          "item_id",
          "item_name",
          "item_brand",
          "item_variant",
          "item_category",
          "price",
          "quantity");

  private BigQueryExport() {}

  static boolean has(ObjectNode line) {
    return line.has("event_timestamp");
  }

  /// With the names of [EventFile]'s columns.
  static ObjectNode cellsOf(ObjectNode line) {
    Map<Field, String> fields = fieldsOf(line);
    ObjectNode cells = line.objectNode();
    fields.forEach((field, text) -> cells.put(field.column(), text));
    cells.put(EventFile.TIMESTAMP.name(), line.path("event_timestamp").asString(""));
    if (!fields.containsKey(Field.CLIENT_ID)
        && line.at("/privacy_info/analytics_storage").asString("").equals("No")) {
      cells.put(EventFile.WITHOUT_CONSENT.name(), true);
    }
    return cells;
  }

  static Map<Field, String> fieldsOf(ObjectNode line) {
    ObjectNode parameters = line.objectNode();
    for (JsonNode parameter : line.path("event_params")) {
      // One of string_value, int_value, float_value and double_value is set.
      parameter
          .path("value")
          .valueStream()
          .filter(BigQueryExport::isSet)
          .findFirst()
          .ifPresent(value -> parameters.set(parameter.path("key").asString(""), value));
    }
    if (!parameters.has("value")) {
      Stream.of(line.at("/ecommerce/purchase_revenue"), line.at("/ecommerce/refund_value"))
          .filter(BigQueryExport::isSet)
          .findFirst()
          .ifPresent(value -> parameters.set("value", value));
    }
    ArrayNode items = parameters.putArray("items");
    for (JsonNode item : line.path("items")) {
      ObjectNode kept = items.addObject();
      ITEM_FIELDS.stream()
          .filter(name -> isSet(item.path(name)))
          .forEach(name -> kept.set(name, item.get(name)));
    }
    Map<Field, String> fields =
        EventParameters.sort(line.path("event_name").asString(""), parameters);
    PLACES.forEach((field, place) -> {
      JsonNode value = line.at(place);
      if (isSet(value)) {
        fields.put(field, value.asString());
      }
    });
    return fields;
  }

  private static Map.Entry<Field, JsonPointer> at(Field field, String pointer) {
    return Map.entry(field, JsonPointer.compile(pointer));
  }

  private static boolean isSet(JsonNode value) {
    return value.isValueNode() && !Set.of("", Field.NOT_SET).contains(value.asString(""));
  }
}
