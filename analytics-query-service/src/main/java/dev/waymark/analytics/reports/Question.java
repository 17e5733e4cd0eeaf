package dev.waymark.analytics.reports;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.Snapshot;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Filter;
import dev.waymark.analytics.terms.Metric;
import dev.waymark.common.site.SiteId;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/// What the reports of all kinds ask alike.
///
/// @param dimensions all that it may group by
/// @param metrics all that it shows, orders or filters by
/// @param rates what a unit of each currency is worth in the report's
public record Question(
    SiteId site,
    List<Period> periods,
    List<Dimension> dimensions,
    Filter<Dimension> dimensionFilter,
    List<Metric> metrics,
    Filter<Metric> metricFilter,
    boolean keepEmptyRows,
    Map<String, Double> rates,
    boolean exact) {

  public Set<Attribute> attributes() {
    return Stream.concat(dimensions.stream(), dimensionFilter.subjects())
        .flatMap(Dimension::attributes)
        .collect(toSet());
  }

  public Set<Measure> measures() {
    return metrics.stream()
        .flatMap(metric -> metric.formula().measures())
        .collect(toCollection(() -> EnumSet.noneOf(Measure.class)));
  }

  /// The days with events that any of its periods has.
  public List<Day> daysIn(Snapshot snapshot) {
    return periods.stream()
        .flatMap(period -> snapshot.between(period.firstDay(), period.lastDay()).stream())
        .collect(toMap(Day::number, day -> day, (day, _) -> day, TreeMap::new))
        .values()
        .stream()
        .toList();
  }
}
