package dev.waymark.analytics.importing;

import dev.waymark.common.importing.file.BoundedJson;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.testing.Fuzz;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class BigQueryExportFuzzTest {
  @Test
  void anyObjectGivesFieldsThatAreReadOrRefused() {
    Fuzz.of(
            """
            {"event_timestamp": "1772366400000000", "event_name": "purchase", "user_pseudo_id": "1.2", "event_params": [
             {"key": "ga_session_id", "value": {"int_value": 77}}, {"key": "plan", "value": {"string_value": null, "double_value": 1.5}}], "geo": {"country": "Norway"},
             "ecommerce": {"transaction_id": "T1", "purchase_revenue": 25.5}, "items": [{"item_name": "Map", "price": 12.75, "quantity": "2"}]}
            """)
        .upTo(JsonForm.MAX_LINE_CHARACTERS)
        .check(text -> {
          JsonNode line;
          try {
            line = BoundedJson.VALUE.readTree(text);
          } catch (JacksonException _) {
            return false;
          }
          var reasons = new ArrayList<String>();
          if (line instanceof ObjectNode object) {
            BigQueryExport.fieldsOf(object)
                .forEach((field, given) -> field.read(given, reasons::add));
          }
          return reasons.isEmpty();
        });
  }
}
