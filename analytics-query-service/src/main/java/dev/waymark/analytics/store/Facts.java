package dev.waymark.analytics.store;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.common.site.SiteId;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/// SQL for the facts that a stack of layers stands for. Each result can follow `from`.
@Component
public final class Facts {
  private final EventFiles files;

  Facts(EventFiles files) {
    this.files = files;
  }

  /// The facts of some days.
  ///
  /// @param days at least one, each with a layer
  public String of(SiteId site, Collection<Day> days) {
    List<Layer> single =
        days.stream()
            .filter(day -> day.layers().size() == 1)
            .map(day -> day.layers().getFirst())
            .toList();
    Stream<String> stacked =
        days.stream().filter(day -> day.layers().size() > 1).map(day -> of(site, day, _ -> "true"));
    return union(
        Stream.concat(single.isEmpty() ? Stream.empty() : Stream.of(in(site, single)), stacked)
            .toList());
  }

  /// Some of one day's facts.
  ///
  /// @param wanted a condition for each layer. If it takes a fact in one, it must in those above.
  public String of(SiteId site, Day day, Function<Layer, String> wanted) {
    List<String> layers =
        day.layers().stream()
            .map(layer ->
                "(from %s where %s)".formatted(in(site, List.of(layer)), wanted.apply(layer)))
            .toList();
    return union(
        IntStream.range(0, layers.size())
            .mapToObj(index ->
                index == layers.size() - 1
                    ? layers.getLast()
                    : without(
                        layers.get(index), union(layers.subList(index + 1, layers.size())), "id"))
            .toList());
  }

  /// What is left of some facts once those are taken away that match a row of `others` in a column.
  public static String without(String facts, String others, String column) {
    return "(from %1$s anti join (select %3$s from %2$s) using (%3$s))"
        .formatted(facts, others, column);
  }

  public static String union(List<String> relations) {
    return relations.stream().collect(joining(" union all by name from ", "(from ", ")"));
  }

  private String in(SiteId site, List<Layer> layers) {
    return Sql.files(layers.stream().map(layer -> files.pathOf(site, layer.file())).toList());
  }
}
