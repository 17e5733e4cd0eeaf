package dev.waymark.analytics.reports;

import dev.waymark.analytics.events.Decimals;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.Snapshot;
import dev.waymark.analytics.terms.Condition;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Figures;
import dev.waymark.analytics.terms.Filter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/// A question's rows, grouped as the caller likes. They stream, so only what the caller keeps of
/// them takes memory.
public final class Table {
  /// Joins a row's keys into one value.
  private static final String KEY_SEPARATOR = "\u001f";

  private final Question question;
  private final Snapshot snapshot;
  private final Source source;
  private Filter<Dimension> filter;

  Table(Question question, Snapshot snapshot, Source source) {
    this.question = question;
    this.snapshot = snapshot;
    this.source = source;
    filter = question.dimensionFilter();
  }

  /// The rows that pass the metric filter, and are not all zero unless those are wanted.
  public void forEachRow(List<Dimension> dimensions, Consumer<Row> rows) {
    forEachGroup(
        dimensions,
        Filter.none(),
        row -> {
          boolean isShown = question.keepEmptyRows() || !row.isEmpty();
          if (isShown
              && question
                  .metricFilter()
                  .passes(metric ->
                      Decimals.format(row.values()[question.metrics().indexOf(metric)]))) {
            rows.accept(row);
          }
        });
  }

  /// All rows of the events that pass a further filter.
  public void forEachGroup(
      List<Dimension> dimensions, Filter<Dimension> further, Consumer<Row> rows) {
    Filter<Dimension> both = filter.and(further);
    BiConsumer<List<String>, Figures> groups = (keys, figures) -> rows.accept(rowOf(keys, figures));
    if (!dimensions.contains(new Dimension.DateRange())) {
      source.scan(
          new Source.Scan(
              question.periods(), daysOf(question.periods()), dimensions, inAnyRange(both)),
          groups);
      return;
    }
    for (Period period : question.periods()) {
      UnaryOperator<Dimension> named = dimension -> dimension.inRange(period.name());
      source.scan(
          new Source.Scan(
              List.of(period),
              daysOf(List.of(period)),
              dimensions.stream().map(named).toList(),
              both.map(named)),
          groups);
    }
  }

  /// An event passes a filter on the date range if it does so for any range that has its day.
  private Filter<Dimension> inAnyRange(Filter<Dimension> given) {
    if (given.subjects().allMatch(dimension -> dimension.inRange("").equals(dimension))) {
      return given;
    }
    return new Filter.Any<>(
        question.periods().stream()
            .map(period -> {
              Dimension epochDay = new Dimension.Calendar(day -> Long.toString(day.toEpochDay()));
              return given
                  .map(dimension -> dimension.inRange(period.name()))
                  .and(
                      new Filter.Leaf<>(
                          epochDay, new Condition.Between(period.firstDay(), period.lastDay())));
            })
            .toList());
  }

  /// From now on, leaves out the events of those rows that the metric filter does. Users do not add
  /// up, so a total has to be counted anew from what is left.
  public void keepOnlyShownRows(List<Dimension> dimensions) {
    if (question.metricFilter().subjects().findAny().isPresent()) {
      var shown = new HashSet<String>();
      forEachRow(dimensions, row -> shown.add(String.join(KEY_SEPARATOR, row.keys())));
      Dimension key =
          dimensions.isEmpty()
              ? new Dimension.Calendar(_ -> "")
              : new Dimension.Joined(dimensions, KEY_SEPARATOR);
      filter = filter.and(new Filter.Leaf<>(key, new Condition.OneOf(shown, /* anyCase= */ false)));
    }
  }

  public long rowsRead() {
    return source.rowsRead();
  }

  /// For each period, the events that were read and those that there are.
  public record Sampling(long read, long all) {}

  /// Empty unless the facts were sampled.
  List<Sampling> sampling() {
    return source instanceof FactSource facts
        ? question.periods().stream()
            .map(period -> daysOf(List.of(period)))
            .map(days ->
                new Sampling(facts.eventsRead(days), days.stream().mapToLong(Day::events).sum()))
            .toList()
        : List.of();
  }

  private List<Day> daysOf(List<Period> periods) {
    return question.daysIn(snapshot).stream()
        .filter(day -> periods.stream().anyMatch(period -> period.has(day.number())))
        .toList();
  }

  private Row rowOf(List<String> keys, Figures figures) {
    var values = new double[question.metrics().size()];
    Arrays.setAll(
        values,
        index -> question.metrics().get(index).formula().valueAt(figures) + 0.0); // Never -0.
    return new Row(
        keys, values, index -> question.metrics().get(index).formula().standardErrorAt(figures));
  }
}
