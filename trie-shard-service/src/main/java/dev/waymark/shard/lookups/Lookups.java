package dev.waymark.shard.lookups;

import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.sharding.ShardProtocol.Lookup;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.web.calls.BatchRoute;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.shard.replicas.Replicas;
import dev.waymark.shard.trie.Forest;
import dev.waymark.shard.trie.Search;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/// Answers batches of lookups on the event loop that read them.
///
/// No lookup is answered without its site's blocklist. If the directory does not know a site yet,
/// that lookup waits for its next poll, and if that fails it is left to another replica.
@Configuration(proxyBeanMethods = false)
class Lookups {
  private static final ThreadLocal<Search> SEARCHES = ThreadLocal.withInitial(Search::new);

  private final Replicas replicas;
  private final Directory directory;
  private final Counter lookups;
  private final Timer batches;
  private final Counter cutShort;

  Lookups(Replicas replicas, Directory directory, MeterRegistry meters) {
    this.replicas = replicas;
    this.directory = directory;
    lookups = meters.counter("waymark.shard.lookups");
    batches = meters.timer("waymark.shard.batches");
    cutShort = meters.counter("waymark.shard.lookups.cut.short");
  }

  @Bean
  BatchRoute lookupRoute(CallerProofs proofs) {
    return new BatchRoute(ShardProtocol.LOOKUPS, proofs, this::answer);
  }

  private List<CompletableFuture<byte[]>> answer(List<byte[]> batch) {
    lookups.increment(batch.size());
    Search search = SEARCHES.get();
    return batches.record(
        () -> batch.stream().map(request -> answer(Lookup.decode(request), search)).toList());
  }

  private CompletableFuture<byte[]> answer(Lookup lookup, Search search) {
    Site site = directory.known(lookup.site());
    return site == null
        ? answerOnceKnown(lookup)
        : CompletableFuture.completedFuture(answer(lookup, site, search));
  }

  /// A site that has been deleted has no queries.
  private CompletableFuture<byte[]> answerOnceKnown(Lookup lookup) {
    return directory
        .decide(entries -> entries.siteUnlessDeleted(lookup.site()))
        .thenApplyAsync(
            site -> site.map(found -> answer(lookup, found, new Search())).orElse(new byte[0]))
        .exceptionally(_ -> ShardProtocol.notHere());
  }

  private byte[] answer(Lookup lookup, Site site, Search search) {
    replicas.count(lookup);
    Forest forest = replicas.serving(lookup.buckets());
    if (forest == null) {
      return ShardProtocol.notHere();
    }
    try {
      return search
          .top(
              forest,
              lookup.buckets(),
              site.id(),
              lookup.prefix(),
              Blocklist.of(site.blocklist()),
              cutShort::increment)
          .toBytes();
    } catch (IllegalStateException | IndexOutOfBoundsException | InternalError _) {
      // A trie was closed meanwhile, as its bucket moved away, or is damaged and about to be
      // rebuilt.
      return ShardProtocol.notHere();
    }
  }
}
