package dev.waymark.analytics.reports;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.cubes.Cube;
import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.cubes.Part;
import dev.waymark.analytics.cubes.Parts;
import dev.waymark.analytics.cubes.Sum;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Figures;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Gatherers;

/// Merges the rows of a cube.
final class CubeSource implements Source {
  private final Question question;
  private final Cube cube;
  private final Parts parts;
  private final Deadline deadline;
  private final Map<List<Period>, Long> rowsRead = new HashMap<>();

  CubeSource(Question question, Cube cube, Parts parts, Deadline deadline) {
    this.deadline = deadline;
    this.question = question;
    this.cube = cube;
    this.parts = parts;
  }

  @Override
  public void scan(Scan scan, BiConsumer<List<String>, Figures> groups) {
    Set<Measure> measures = question.measures();
    var tallies = new HashMap<List<String>, Sum>();
    long rows = 0;
    // A few days at a time, so that a long range needs little more memory than its result.
    for (List<Day> days : scan.days().stream().gather(Gatherers.windowFixed(32)).toList()) {
      tallies.values().forEach(Sum::settle);
      Map<Long, Part> read =
          parts.read(cube, days.stream().flatMap(day -> day.layers().stream()).toList(), measures);
      for (Day day : days) {
        rows +=
            merge(
                scan,
                day,
                day.layers().stream()
                    .map(layer -> read.get(layer.file()))
                    .filter(Objects::nonNull)
                    .toList(),
                tallies);
      }
    }
    rowsRead.merge(scan.periods(), rows, Math::max);
    tallies.forEach((key, tally) -> {
      deadline.check();
      groups.accept(
          key,
          new Figures(
              measures, measure -> tally.valueOf(measure, question.rates()), Figures.OF_SKETCHES));
    });
  }

  @Override
  public long rowsRead() {
    return rowsRead.values().stream().mapToLong(rows -> rows).sum();
  }

  /// Gives the number of the day's rows that passed the filter. Several layers may add to one row.
  private int merge(Scan scan, Day day, List<Part> layers, Map<List<String>, Sum> tallies) {
    var passed = new HashSet<List<String>>();
    var ofTheDay = new HashMap<Dimension, String>();
    for (Part part : layers) {
      for (int row = 0; row < part.rows(); row++) {
        deadline.check();
        List<String> key = part.keyOf(row);
        Function<Dimension, String> values = dimension -> valueOf(dimension, key, day, ofTheDay);
        if (scan.filter().passes(values)) {
          passed.add(key);
          part.addTo(
              tallies.computeIfAbsent(
                  scan.dimensions().stream().map(values).toList(), _ -> new Sum()),
              row);
        }
      }
    }
    return passed.size();
  }

  private String valueOf(
      Dimension dimension, List<String> key, Day day, Map<Dimension, String> ofTheDay) {
    return switch (dimension) {
      case Dimension.Stored(Attribute attribute) -> key.get(cube.attributes().indexOf(attribute));
      case Dimension.Calendar(var format) ->
          ofTheDay.computeIfAbsent(dimension, _ -> format.apply(day.date()));
      case Dimension.DateRange _ ->
          throw new IllegalArgumentException("A scan is of one date range");
      case Dimension.Cased(Dimension of, boolean upper) ->
          Dimension.inCase(valueOf(of, key, day, ofTheDay), upper);
      case Dimension.Joined(List<Dimension> joined, String delimiter) ->
          joined.stream()
              .map(part -> valueOf(part, key, day, ofTheDay))
              .collect(joining(delimiter));
    };
  }
}
