package dev.waymark.analytics.store;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.common.site.SiteId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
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
    var parts = new ArrayList<String>();
    parts.add(in(site, days.stream().map(day -> day.layers().getLast()).toList()));
    for (Day day : days) {
      List<Layer> layers = day.layers();
      for (int below = 0; below < layers.size() - 1; below++) {
        parts.add(
            without(
                in(site, List.of(layers.get(below))),
                in(site, layers.subList(below + 1, layers.size()))));
      }
    }
    return union(parts);
  }

  /// What is left of some facts once those of certain clients are taken away.
  ///
  /// @param clients has the column `client_key`
  public static String without(String facts, String clients) {
    return "(from %s anti join (select client_key from %s) using (client_key))"
        .formatted(facts, clients);
  }

  public static String union(List<String> relations) {
    return relations.stream().collect(joining(" union all by name from ", "(from ", ")"));
  }

  private String in(SiteId site, List<Layer> layers) {
    return Sql.files(layers.stream().map(layer -> files.pathOf(site, layer.file())).toList());
  }
}
