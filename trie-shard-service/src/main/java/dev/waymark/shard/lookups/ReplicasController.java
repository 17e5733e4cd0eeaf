package dev.waymark.shard.lookups;

import dev.waymark.common.sharding.Frames;
import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.sharding.ShardProtocol.PageRequest;
import dev.waymark.common.sharding.ShardProtocol.StoredQuery;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.shard.replicas.Replicas;
import dev.waymark.shard.trie.Forest;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ReplicasController {
  private static final int PAGE_SIZE = 10_000;

  private final Replicas replicas;

  ReplicasController(Replicas replicas) {
    this.replicas = replicas;
  }

  @PostMapping(ShardProtocol.PAGE)
  @Requires(Role.SERVICE)
  byte[] page(@RequestBody byte[] body) {
    PageRequest request = PageRequest.decode(body);
    Forest forest = replicas.serving(Buckets.only(request.bucket()));
    if (forest == null) {
      return ShardProtocol.notHere();
    }
    return Frames.join(
        forest.trie(request.bucket()).page(request.site(), request.after(), PAGE_SIZE).stream()
            .map(entry -> new StoredQuery(entry.query(), entry.rank(), entry.day()).encode())
            .toList());
  }
}
