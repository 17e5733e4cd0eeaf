package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Client;
import java.util.List;
import java.util.Map;

/// An item is a client, and its version is how many events it has.
record Events(Client admin, OwnSite site) {

  String read(int item) {
    Map<String, ?> request =
        Map.of(
            "dateRanges", List.of(Map.of("startDate", "2daysAgo", "endDate", "today")),
            "metrics", List.of(Map.of("name", "eventCount")),
            "dimensionFilter",
                Map.of(
                    "filter",
                    Map.of(
                        "fieldName", "eventName", "stringFilter", Map.of("value", "item" + item))));
    String path = "/v1beta/properties/" + site.field("propertyId") + ":runReport";
    int count =
        Refusal.unless(() -> admin.post(path, request), 200)
            .json()
            .at("/rows/0/metricValues/0/value")
            .asInt(0);
    return count == 0 ? History.NOTHING : "v" + count;
  }
}
