package dev.waymark.analytics.reports;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.duckdb.EngineException;
import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.Facts;
import dev.waymark.analytics.terms.Condition;
import dev.waymark.analytics.terms.Figures;
import dev.waymark.analytics.terms.Metric;
import dev.waymark.common.failure.InvalidInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.duckdb.DuckDBDataChunkReader;

/// Explores the facts with DuckDB: all of them, or those of a sample of clients.
///
/// A sample takes each client whose key is below a bound, so it has whole clients, and since files
/// are in the order of that key it reads only the start of each. With share *p*, a measure is
/// estimated as Σx / p over the sampled clients, and the covariance of two as (1 − p) / p² · Σxy
/// (Horvitz and Thompson, 1952).
final class FactSource implements Source {
  private final Question question;
  private final double share;
  private final Facts facts;
  private final Workspace workspace;
  private final Deadline deadline;
  private final List<Measure> measures;

  /// The pairs of measures that meet in some metric.
  private final List<List<Measure>> pairs;

  private final Map<List<Period>, Long> rowsRead = new HashMap<>();

  private final Map<List<Integer>, Long> sampleSizes = new HashMap<>();

  FactSource(Question question, double share, Facts facts, Workspace workspace, Deadline deadline) {
    this.question = question;
    this.share = share;
    this.facts = facts;
    this.workspace = workspace;
    this.deadline = deadline;
    measures = List.copyOf(question.measures());
    pairs =
        question.metrics().stream()
            .map(Metric::formula)
            .flatMap(formula ->
                formula
                    .measures()
                    .flatMap(one -> formula.measures().map(other -> pairOf(one, other))))
            .distinct()
            .toList();
  }

  @Override
  public void scan(Scan scan, BiConsumer<List<String>, Figures> groups) {
    if (scan.days().isEmpty()) {
      return;
    }
    rowsRead.computeIfAbsent(scan.periods(), _ -> eventsRead(scan.days()));
    scan.filter().patterns().forEach(this::requireUsable);
    var sql = new ScanSql(scan);
    int keys = scan.dimensions().size();
    String columns =
        IntStream.range(0, keys)
            .mapToObj(index -> sql.of(scan.dimensions().get(index)) + " as key" + index + ", ")
            .collect(joining());
    String rows =
        "%s where %s and %s"
            .formatted(
                Attribute.rowsFor(question.attributes(), sampleOf(scan.days())),
                sql.times(),
                sql.of(scan.filter()));
    workspace.keep("totals", totals(columns, keys, rows), sql.arguments(), deadline.secondsLeft());
    workspace.scan(
        List.of("*"),
        "totals",
        chunk -> {
          deadline.check();
          for (int row = 0; row < chunk.rowCount(); row++) {
            var key = new String[keys];
            for (int index = 0; index < keys; index++) {
              key[index] = chunk.vector(index).getString(row);
            }
            groups.accept(List.of(key), figuresOf(chunk, row, keys));
          }
        });
  }

  @Override
  public long rowsRead() {
    return rowsRead.values().stream().mapToLong(rows -> rows).sum();
  }

  /// How many of these days' events are in the sample.
  long eventsRead(List<Day> days) {
    return share < 1 && !days.isEmpty()
        ? sampleSizes.computeIfAbsent(
            days.stream().map(Day::number).toList(), _ -> workspace.count(sampleOf(days)))
        : days.stream().mapToLong(Day::events).sum();
  }

  private Figures figuresOf(DuckDBDataChunkReader chunk, int row, int first) {
    double[] sums = read(chunk, row, first, measures.size());
    return new Figures(
        measures,
        measure -> sums[measures.indexOf(measure)] / share,
        share < 1
            ? covarianceOf(read(chunk, row, first + sums.length, pairs.size()))
            : Figures.EXACT);
  }

  /// Facts are summed by session, then by client, then by row, leaving out a step that nothing
  /// needs. That takes one hash table at a time, where `count(distinct …)` takes one for each
  /// measure. The first table has millions of rows, and its time follows their width.
  private String totals(String keyColumns, int keys, String rows) {
    String keyNames =
        IntStream.range(0, keys).mapToObj(index -> "key" + index + ", ").collect(joining());
    String query =
        "select %sclient_key, session, %s from %s"
            .formatted(keyColumns, each(measure -> valueOf(measure) + " as m_" + measure), rows);
    boolean byClient = has(Measure.Kind.CLIENTS) || share < 1;
    if (has(Measure.Kind.SESSIONS)) {
      query =
          "select %s%s from (%s) group by %1$ssession"
              .formatted(
                  keyNames + (byClient ? "client_key, " : ""),
                  each(measure -> fold(measure, measure.isDistinct())),
                  query);
    }
    if (byClient) {
      query =
          "select %s%s from (%s) group by %1$sclient_key"
              .formatted(
                  keyNames,
                  each(measure -> fold(measure, measure.kind() == Measure.Kind.CLIENTS)),
                  query);
    }
    String products =
        share < 1
            ? pairs.stream()
                .map(pair -> "sum(m_%s * m_%s), ".formatted(pair.getFirst(), pair.getLast()))
                .collect(joining())
            : "";
    return "select %s%s%scount(*) as found from (%s) group by all having found > 0"
        .formatted(keyNames, each(measure -> fold(measure, false)), products, query);
  }

  private boolean has(Measure.Kind kind) {
    return measures.stream().anyMatch(measure -> measure.kind() == kind);
  }

  private String each(Function<Measure, String> column) {
    return measures.stream().map(measure -> column.apply(measure) + ", ").collect(joining());
  }

  private static String fold(Measure measure, boolean countsOnce) {
    String folded =
        !countsOnce
            ? "sum(m_" + measure + ")"
            : measure.countsAll() ? "1" : "bool_or(m_" + measure + "::boolean)";
    return folded + "::double as m_" + measure;
  }

  private String valueOf(Measure measure) {
    return switch (measure.kind()) {
      case COUNT -> measure.sql();
      case MONEY ->
          question.rates().entrySet().stream()
              .map(rate ->
                  "when %s then %s::double"
                      .formatted(Sql.quote(rate.getKey()), Sql.quote(rate.getValue())))
              .collect(joining(" ", measure.sql() + " * case currency ", " else 0 end"));
      case CLIENTS, SESSIONS -> meaningOf(measure).sql();
    };
  }

  /// In real time, as in Google's reports, anyone who is there counts as active.
  private Measure meaningOf(Measure measure) {
    return measure == Measure.ACTIVE_USERS && !question.periods().getFirst().isWholeDays()
        ? Measure.USERS
        : measure;
  }

  private String sampleOf(List<Day> days) {
    String all = facts.of(question.site(), days);
    return share < 1
        ? "(from %s where client_key < %d)".formatted(all, (long) ((2 * share - 1) * 0x1p63))
        : all;
  }

  private Figures.Covariance covarianceOf(double[] products) {
    return (_, one, other) ->
        (1 - share) / (share * share) * products[pairs.indexOf(pairOf(one, other))];
  }

  /// RE2 itself refuses a few patterns that its Java port takes.
  private void requireUsable(Condition.Contains condition) {
    try {
      workspace.keep(
          "trial",
          "select regexp_matches('', $1)",
          List.of(condition.pattern().pattern()),
          deadline.secondsLeft());
    } catch (EngineException e) {
      throw new InvalidInputException(
          "dimensionFilter", "has a pattern that RE2 refuses: " + e.getMessage());
    }
  }

  private static List<Measure> pairOf(Measure one, Measure other) {
    return one.compareTo(other) <= 0 ? List.of(one, other) : List.of(other, one);
  }

  private static double[] read(DuckDBDataChunkReader chunk, int row, int first, int count) {
    var numbers = new double[count];
    for (int index = 0; index < count; index++) {
      numbers[index] = chunk.vector(first + index).getDouble(row, 0);
    }
    return numbers;
  }
}
