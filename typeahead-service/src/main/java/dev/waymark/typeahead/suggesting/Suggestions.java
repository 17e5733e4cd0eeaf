package dev.waymark.typeahead.suggesting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.sharding.ShardProtocol.StoredQuery;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.typeahead.shards.Shards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public final class Suggestions {
  record Ranked(String query, long rank) {}

  private final Shards shards;

  Suggestions(Shards shards) {
    this.shards = shards;
  }

  CompletableFuture<List<Ranked>> best(SiteId site, Prefix prefix, int limit) {
    if (prefix.isTooLong()) {
      return CompletableFuture.completedFuture(List.of());
    }
    return shards.top(site, prefix.key()).thenApply(hits -> firstOf(hits, limit));
  }

  private static List<Ranked> firstOf(Hits hits, int limit) {
    var best = new ArrayList<Ranked>(limit);
    hits.forEach(
        limit,
        (rank, bytes, offset, length) ->
            best.add(new Ranked(new String(bytes, offset, length, UTF_8), rank)));
    return best;
  }

  /// Every query of a site, fetched a page at a time as the stream is read. Reading blocks.
  public Stream<StoredQuery> export(SiteId site) {
    Iterator<StoredQuery> queries =
        new Iterator<>() {
          private int bucket;
          private @Nullable Query last;
          private Iterator<StoredQuery> page = Collections.emptyIterator();

          @Override
          public boolean hasNext() {
            while (!page.hasNext() && bucket < Buckets.COUNT) {
              List<StoredQuery> next = Futures.await(shards.page(site, bucket, last));
              page = next.iterator();
              last = next.isEmpty() ? null : next.getLast().query();
              bucket += next.isEmpty() ? 1 : 0;
            }
            return page.hasNext();
          }

          @Override
          public StoredQuery next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            return page.next();
          }
        };
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(queries, Spliterator.ORDERED), false);
  }
}
