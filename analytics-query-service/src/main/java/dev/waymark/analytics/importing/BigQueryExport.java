package dev.waymark.analytics.importing;

import dev.waymark.analytics.events.EventParameters;
import dev.waymark.analytics.events.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// Reads an event in the schema of GA4's export to BigQuery.
final class BigQueryExport {
  /// Where else than among the parameters a field may be.
  private static final Map<Field, String> PLACES =
      Map.ofEntries(
          Map.entry(Field.CLIENT_ID, "/user_pseudo_id"),
          Map.entry(Field.EVENT_NAME, "/event_name"),
          Map.entry(Field.SOURCE, "/collected_traffic_source/manual_source"),
          Map.entry(Field.MEDIUM, "/collected_traffic_source/manual_medium"),
          Map.entry(Field.CAMPAIGN, "/collected_traffic_source/manual_campaign_name"),
          Map.entry(Field.COUNTRY, "/geo/country"),
          Map.entry(Field.LANGUAGE, "/device/language"),
          Map.entry(Field.DEVICE_CATEGORY, "/device/category"),
          Map.entry(Field.BROWSER, "/device/web_info/browser"),
          Map.entry(Field.OPERATING_SYSTEM, "/device/operating_system"),
          Map.entry(Field.TRANSACTION_ID, "/ecommerce/transaction_id"));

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
      if (isSet(line.at(place))) {
        fields.put(field, line.at(place).asString());
      }
    });
    return fields;
  }

  private static boolean isSet(JsonNode value) {
    return value.isValueNode() && !Set.of("", Field.NOT_SET).contains(value.asString(""));
  }
}
