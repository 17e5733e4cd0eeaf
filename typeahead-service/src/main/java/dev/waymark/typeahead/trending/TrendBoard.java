package dev.waymark.typeahead.trending;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.records.Trend;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Query;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// Every site's trends, merged from the changes that count-aggregator's partitions publish. One
/// thread changes it while any may read.
final class TrendBoard {
  private record Listed(Query query, Trend trend) {
    static final Comparator<Listed> STRONGEST_FIRST =
        Comparator.<Listed>comparingDouble(listed -> -listed.trend().strength())
            .thenComparing(listed -> listed.query().utf8(), Arrays::compareUnsigned);
  }

  private final Map<SiteId, List<Listed>> lists = new ConcurrentHashMap<>();

  /// Applies changes in their order. A null trend takes its query off the list.
  void apply(SiteId site, List<Change> changes, Instant now) {
    var trends = new HashMap<Query, Trend>();
    lists
        .getOrDefault(site, List.of())
        .forEach(listed -> trends.put(listed.query(), listed.trend()));
    changes.forEach(change -> trends.compute(change.key().query(), (_, _) -> change.trend()));
    List<Listed> list =
        trends.entrySet().stream()
            .map(entry -> new Listed(entry.getKey(), entry.getValue()))
            .filter(listed -> listed.trend().lastsBeyond(now))
            .sorted(Listed.STRONGEST_FIRST)
            .toList();
    lists.compute(site, (_, _) -> list.isEmpty() ? null : list);
  }

  /// Entries end by the reader's clock too, so that they do so while nothing is being published.
  List<Query> top(SiteId site, Blocklist blocklist, Instant now, int limit) {
    return lists.getOrDefault(site, List.of()).stream()
        .filter(listed -> listed.trend().lastsBeyond(now))
        .map(Listed::query)
        .filter(query -> !blocklist.blocks(query))
        .limit(limit)
        .toList();
  }

  record Change(SiteQuery key, @Nullable Trend trend) {}
}
