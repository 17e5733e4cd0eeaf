package dev.waymark.shard.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Prefix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// What a trie should answer, found by filtering and sorting everything.
final class BruteForce {
  record Hit(String query, long rank) {}

  private record Stored(String key, Hit hit) {}

  private static final Comparator<Hit> BEST_FIRST =
      Comparator.comparingLong(Hit::rank)
          .reversed()
          .thenComparing(hit -> hit.query().codePoints().toArray(), Arrays::compare);

  private final Map<SiteQuery, Stored> entries = new HashMap<>();

  BruteForce copy() {
    var copy = new BruteForce();
    copy.entries.putAll(entries);
    return copy;
  }

  void update(SiteId site, List<Entry> changes) {
    for (Entry change : changes) {
      var stored =
          new Stored(
              new String(change.query().key(), UTF_8),
              new Hit(change.query().text(), change.rank()));
      entries.compute(
          new SiteQuery(site, change.query()), (_, _) -> change.isRemoval() ? null : stored);
    }
  }

  List<Hit> matches(SiteId site, String typed) {
    String prefix = new String(Prefix.of(typed).key(), UTF_8);
    return entries.entrySet().stream()
        .filter(entry ->
            entry.getKey().site().equals(site) && entry.getValue().key().startsWith(prefix))
        .map(entry -> entry.getValue().hit())
        .sorted(BEST_FIRST)
        .toList();
  }

  List<Hit> top(SiteId site, String typed) {
    return matches(site, typed).stream().limit(Hits.LIMIT).toList();
  }

  static List<Hit> top(Trie trie, SiteId site, String typed) {
    var hits = new Hits();
    trie.top(site, Prefix.of(typed).key(), hits);
    return listOf(hits);
  }

  static List<Hit> listOf(Hits hits) {
    var found = new ArrayList<Hit>();
    hits.forEach(
        Hits.LIMIT,
        (rank, bytes, offset, length) ->
            found.add(new Hit(new String(bytes, offset, length, UTF_8), rank)));
    return found;
  }
}
