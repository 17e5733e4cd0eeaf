package dev.waymark.analytics.dataapi;

import com.google.analytics.data.v1beta.CheckCompatibilityRequest;
import com.google.analytics.data.v1beta.Compatibility;
import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.terms.Dimensions;
import dev.waymark.analytics.terms.Metrics;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The answers of the calls that describe dimensions and metrics.
final class Descriptions {
  record Described(
      String apiName, String uiName, String description, String category, @Nullable String type) {}

  private Descriptions() {}

  static Map<String, Object> metadata(String propertyId) {
    return Map.of(
        "name", "properties/" + propertyId + "/metadata",
        "dimensions", Dimensions.ALL.stream().map(Descriptions::of).toList(),
        "metrics", Metrics.ALL.stream().map(Descriptions::of).toList());
  }

  /// What could be added to a request. Only items and the metrics of whole events exclude each
  /// other.
  static Map<String, Object> compatibility(CheckCompatibilityRequest request) {
    var columns = new Columns(Messages.asPlainReport(request), Map.of());
    columns.requireCompatible();
    boolean fitsItems = columns.metrics().stream().allMatch(Columns::fitsItems);
    Compatibility wanted = request.getCompatibilityFilter();
    return Map.of(
        "dimensionCompatibilities",
        Dimensions.ALL.stream()
            .flatMap(entry ->
                verdict(
                    "dimensionMetadata",
                    of(entry),
                    fitsItems || !entry.name().equals(Attribute.ITEM_NAME.name()),
                    wanted))
            .toList(),
        "metricCompatibilities",
        Metrics.ALL.stream()
            .flatMap(entry ->
                verdict(
                    "metricMetadata",
                    of(entry),
                    !columns.isAboutItems() || Columns.fitsItems(entry.metric()),
                    wanted))
            .toList());
  }

  private static Stream<Map<String, Object>> verdict(
      String name, Described described, boolean isCompatible, Compatibility wanted) {
    Compatibility found = isCompatible ? Compatibility.COMPATIBLE : Compatibility.INCOMPATIBLE;
    return wanted == found || wanted == Compatibility.COMPATIBILITY_UNSPECIFIED
        ? Stream.of(Map.of(name, described, "compatibility", found.name()))
        : Stream.empty();
  }

  private static Described of(Dimensions.Entry entry) {
    return new Described(entry.name(), entry.title(), entry.description(), entry.category(), null);
  }

  private static Described of(Metrics.Entry entry) {
    return new Described(
        entry.metric().name(),
        entry.title(),
        entry.description(),
        entry.category(),
        "TYPE_" + entry.metric().type());
  }
}
