package dev.waymark.analytics.dataapi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.analytics.data.v1beta.DimensionExpression;
import com.google.analytics.data.v1beta.RunReportRequest;
import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Dimensions;
import dev.waymark.analytics.terms.Filter;
import dev.waymark.analytics.terms.FormulaParser;
import dev.waymark.analytics.terms.Metric;
import dev.waymark.analytics.terms.Metrics;
import dev.waymark.common.failure.InvalidInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The dimensions and metrics that a request names or defines, and its filters on them.
final class Columns {
  static final String DATE_RANGE = "dateRange";

  private static final int MAX_DIMENSIONS = 9;
  private static final int MAX_METRICS = 10;
  private static final int MAX_DELIMITER_LENGTH = 100;
  private static final Pattern OWN_NAME = Pattern.compile("\\w{1,100}");

  private final Map<String, Dimension> extraDimensions;
  private final SequencedMap<String, Dimension> dimensions = new LinkedHashMap<>();
  private final SequencedMap<String, Metric> metrics = new LinkedHashMap<>();
  private final List<Metric> visible = new ArrayList<>();
  private final Filter<Dimension> dimensionFilter;
  private final Filter<Metric> metricFilter;

  /// @param extraDimensions that this kind of report has beyond the usual
  Columns(RunReportRequest request, Map<String, Dimension> extraDimensions) {
    this.extraDimensions = extraDimensions;
    if (request.getDimensionsCount() > MAX_DIMENSIONS || request.getMetricsCount() > MAX_METRICS) {
      throw new InvalidInputException(
          "The request",
          "may have at most %d dimensions and %d metrics".formatted(MAX_DIMENSIONS, MAX_METRICS));
    }
    for (int index = 0; index < request.getDimensionsCount(); index++) {
      String field = "dimensions[" + index + "]";
      var given = request.getDimensions(index);
      enter(
          dimensions,
          field,
          given.getName(),
          given.hasDimensionExpression()
              ? derive(
                  field,
                  given.getName(),
                  given.getDimensionExpression(),
                  (place, name) -> operand(request, place, name))
              : builtIn(field + ".name", given.getName()));
    }
    Map<String, String> expressions =
        request.getMetricsList().stream()
            .filter(given -> !given.getExpression().isEmpty())
            .collect(
                toMap(
                    given -> given.getName(), given -> given.getExpression(), (first, _) -> first));
    for (int index = 0; index < request.getMetricsCount(); index++) {
      String field = "metrics[" + index + "]";
      var given = request.getMetrics(index);
      Metric metric =
          given.getExpression().isEmpty()
              ? Metrics.named(field + ".name", given.getName())
              : new Metric(
                  ownName(field, given.getName()),
                  Metric.Type.FLOAT,
                  FormulaParser.parse(field + ".expression", given.getExpression(), expressions));
      enter(metrics, field, given.getName(), metric);
      if (!given.getInvisible()) {
        visible.add(metric);
      }
    }
    dimensionFilter =
        Filters.read(
            "dimensionFilter",
            request.getDimensionFilter(),
            (field, name) ->
                dimensions.containsKey(name)
                    ? requireNonNull(dimensions.get(name))
                    : builtIn(field, name));
    metricFilter =
        Filters.read(
            "metricFilter",
            request.getMetricFilter(),
            (field, name) -> metrics.computeIfAbsent(name, _ -> Metrics.named(field, name)));
    if (metrics.isEmpty()) {
      // A report of dimensions alone lists the values that have any event.
      metrics.put("", Metrics.named("metrics", "totalUsers"));
    }
  }

  /// In the order of the request.
  SequencedMap<String, Dimension> dimensions() {
    return dimensions;
  }

  /// Also those that are invisible, or are only filtered by.
  List<Metric> metrics() {
    return List.copyOf(metrics.values());
  }

  List<Metric> visibleMetrics() {
    return visible;
  }

  Filter<Dimension> dimensionFilter() {
    return dimensionFilter;
  }

  Filter<Metric> metricFilter() {
    return metricFilter;
  }

  /// Its place in [#metrics].
  int indexOfMetric(String field, String name) {
    int index = List.copyOf(metrics.keySet()).indexOf(name);
    if (index < 0) {
      throw new InvalidInputException(
          field, "names '" + name + "', which is not among the request's metrics");
    }
    return index;
  }

  boolean isAboutItems() {
    return Stream.concat(dimensions.values().stream(), dimensionFilter.subjects())
        .flatMap(Dimension::attributes)
        .anyMatch(Attribute.ITEM_NAME::equals);
  }

  /// An event with three items would count three times.
  static boolean fitsItems(Metric metric) {
    return metric.formula().measures().allMatch(Measure::fitsItems);
  }

  void requireCompatible() {
    for (Metric metric : metrics.values()) {
      if (isAboutItems() && !fitsItems(metric)) {
        throw new InvalidInputException(
            "The metric " + metric.name(),
            "is incompatible with itemName, since it counts whole events. Use itemRevenue or itemsPurchased");
      }
    }
  }

  private Dimension builtIn(String field, String name) {
    return extraDimensions.containsKey(name)
        ? requireNonNull(extraDimensions.get(name))
        : Dimensions.named(field, name);
  }

  /// A built-in dimension, or one that the request derives from those. More levels could make one
  /// of millions of parts.
  private Dimension operand(RunReportRequest request, String field, String name) {
    return request.getDimensionsList().stream()
        .filter(given -> given.getName().equals(name) && given.hasDimensionExpression())
        .filter(_ -> Dimensions.ALL.stream().noneMatch(entry -> entry.name().equals(name)))
        .findFirst()
        .map(given -> derive(field, name, given.getDimensionExpression(), this::builtIn))
        .orElseGet(() -> builtIn(field, name));
  }

  private static Dimension derive(
      String field,
      String name,
      DimensionExpression expression,
      BiFunction<String, String, Dimension> operands) {
    var _ = ownName(field, name);
    String place = field + ".dimensionExpression";
    return switch (expression.getOneExpressionCase()) {
      case LOWER_CASE ->
          new Dimension.Cased(
              operands.apply(place, expression.getLowerCase().getDimensionName()),
              /* upper= */ false);
      case UPPER_CASE ->
          new Dimension.Cased(
              operands.apply(place, expression.getUpperCase().getDimensionName()),
              /* upper= */ true);
      case CONCATENATE -> {
        var joined = expression.getConcatenate();
        if (joined.getDimensionNamesCount() == 0
            || joined.getDimensionNamesCount() > MAX_DIMENSIONS
            || joined.getDelimiter().length() > MAX_DELIMITER_LENGTH) {
          throw new InvalidInputException(
              place,
              "must join from 1 to %d dimensions, with up to %d characters between"
                  .formatted(MAX_DIMENSIONS, MAX_DELIMITER_LENGTH));
        }
        yield new Dimension.Joined(
            joined.getDimensionNamesList().stream()
                .map(part -> operands.apply(place, part))
                .toList(),
            joined.getDelimiter());
      }
      case ONEEXPRESSION_NOT_SET ->
          throw new InvalidInputException(place, "needs lowerCase, upperCase or concatenate");
    };
  }

  private static String ownName(String field, String name) {
    if (!OWN_NAME.matcher(name).matches() || name.equals(DATE_RANGE)) {
      throw new InvalidInputException(
          field + ".name", "must be up to 100 letters, digits and '_', and not " + DATE_RANGE);
    }
    return name;
  }

  private static <T> void enter(Map<String, T> named, String field, String name, T column) {
    if (named.put(name, column) != null) {
      throw new InvalidInputException(field + ".name", "repeats '" + name + "'");
    }
  }
}
