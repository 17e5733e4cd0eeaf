package dev.waymark.shard.lookups;

import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.sharding.ShardProtocol.Lookup;
import dev.waymark.common.web.calls.BatchRoute;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.shard.replicas.Replica;
import dev.waymark.shard.replicas.Replicas;
import dev.waymark.shard.trie.Search;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import reactor.core.publisher.Mono;

/// Answers batches of lookups on the event loop that read them.
@Configuration(proxyBeanMethods = false)
class Lookups {
  private final Replicas replicas;
  private final Counter lookups;

  Lookups(Replicas replicas, MeterRegistry meters) {
    this.replicas = replicas;
    lookups = meters.counter("waymark.shard.lookups");
  }

  @Bean
  BatchRoute lookupRoute(CallerProofs proofs) {
    return new BatchRoute(ShardProtocol.LOOKUPS, proofs, batch -> Mono.just(answer(batch)));
  }

  private List<byte[]> answer(List<byte[]> batch) {
    lookups.increment(batch.size());
    var search = new Search();
    return batch.stream().map(request -> answer(Lookup.decode(request), search)).toList();
  }

  private byte[] answer(Lookup lookup, Search search) {
    for (long rest = lookup.buckets(); rest != 0; rest &= rest - 1) {
      Replica replica = replicas.serving(Long.numberOfTrailingZeros(rest));
      if (replica == null) {
        search.clear();
        return ShardProtocol.notHere();
      }
      search.include(replica.trie());
    }
    return search.top(lookup.site(), lookup.prefix()).toBytes();
  }
}
