package dev.waymark.typeahead.importing;

import dev.waymark.common.importing.Exports;
import dev.waymark.common.sharding.ShardProtocol.StoredQuery;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.typeahead.shards.Shards;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

@RestController
class ExportController {
  private final Shards shards;
  private final Exports exports;

  ExportController(Shards shards, Exports exports) {
    this.exports = exports;
    this.shards = shards;
  }

  @GetMapping("/api/v1/queries/export")
  @Requires(Role.VIEWER)
  ResponseEntity<Flux<DataBuffer>> exportQueries(Access access) {
    SiteId site = access.site();
    return exports.csv(
        site,
        QueryFile.KIND.name(),
        QueryFile.KIND.columns(),
        () -> queriesOf(site).flatMap(QueryFile::rowsOf));
  }

  /// Reads the buckets one after another, and holds one page at a time.
  private Stream<StoredQuery> queriesOf(SiteId site) {
    return IntStream.range(0, Buckets.COUNT)
        .boxed()
        .flatMap(bucket -> pagesOf(site, bucket))
        .flatMap(List::stream);
  }

  private Stream<List<StoredQuery>> pagesOf(SiteId site, int bucket) {
    return Stream.iterate(
        Futures.await(shards.page(site, bucket, null)),
        page -> !page.isEmpty(),
        page -> Futures.await(shards.page(site, bucket, page.getLast().query())));
  }
}
