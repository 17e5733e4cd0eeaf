package dev.waymark.analytics.reports;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.terms.Condition;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Filter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/// Puts a scan's dimensions and filter into SQL. What a caller wrote goes in as arguments only.
final class ScanSql {
  /// Up to this many, DuckDB checks a list of values while it reads; a longer one it joins.
  private static final int MAX_LISTED = 50;

  private final Source.Scan scan;
  private final List<Object> arguments = new ArrayList<>();

  ScanSql(Source.Scan scan) {
    this.scan = scan;
  }

  List<Object> arguments() {
    return arguments;
  }

  String of(Dimension dimension) {
    return switch (dimension) {
      case Dimension.Stored(Attribute attribute) -> attribute.sql();
      case Dimension.DateRange _ ->
          throw new IllegalArgumentException("A scan is of one date range");
      case Dimension.Cased(Dimension of, boolean upper) ->
          (upper ? "upper(" : "lower(") + of(of) + ")";
      case Dimension.Joined(List<Dimension> parts, String delimiter) ->
          parts.stream()
              .map(this::of)
              .collect(joining(", ", "concat_ws(" + argument(delimiter) + ", ", ")"));
      case Dimension.Calendar(var format) -> {
        int first = scan.days().getFirst().number();
        List<String> byDay =
            IntStream.rangeClosed(first, scan.days().getLast().number())
                .mapToObj(day -> format.apply(LocalDate.ofEpochDay(day)))
                .toList();
        yield "(%s)[day - %d + 1]".formatted(Sql.list(byDay), first);
      }
    };
  }

  String of(Filter<Dimension> filter) {
    return switch (filter) {
      case Filter.All<Dimension>(var filters) ->
          filters.stream().map(part -> " and " + of(part)).collect(joining("", "(true", ")"));
      case Filter.Any<Dimension>(var filters) ->
          filters.stream().map(part -> " or " + of(part)).collect(joining("", "(false", ")"));
      case Filter.Not<Dimension>(var negated) -> "(not " + of(negated) + ")";
      case Filter.Leaf<Dimension>(Dimension subject, Condition condition) ->
          "(" + of(of(subject), condition) + ")";
    };
  }

  /// The times that the periods have of their days.
  String times() {
    return scan.periods().stream()
        .map(period ->
            period.isWholeDays()
                ? "true"
                : "micros between %d and %d".formatted(period.firstMicros(), period.lastMicros()))
        .collect(joining(" or ", "(", ")"));
  }

  private String of(String value, Condition condition) {
    return switch (condition) {
      case Condition.OneOf(Set<String> values, boolean anyCase) ->
          (anyCase ? "lower(" + value + ")" : value)
              + (values.isEmpty() || values.size() > MAX_LISTED
                  ? " in (select unnest(" + argument(values, "varchar[]") + "))"
                  : values.stream().map(this::argument).collect(joining(", ", " in (", ")")));
      case Condition.Contains(var pattern) ->
          "regexp_matches(%s, %s)".formatted(value, argument(pattern.pattern()));
      case Condition.Between(double least, double most) ->
          "regexp_full_match(%1$s, %2$s) and try_cast(%1$s as double) between %3$s and %4$s"
              .formatted(
                  value,
                  Sql.quote(Condition.NUMBER),
                  argument(least, "double"),
                  argument(most, "double"));
    };
  }

  private String argument(String text) {
    return argument(text, "varchar");
  }

  private String argument(Object value, String type) {
    arguments.add(value);
    return "$" + arguments.size() + "::" + type;
  }
}
