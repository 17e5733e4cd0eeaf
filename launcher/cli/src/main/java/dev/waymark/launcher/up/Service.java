package dev.waymark.launcher.up;

import java.util.List;
import java.util.stream.IntStream;

/// The services of the platform. The gateway is first, and is the first to stop.
enum Service {
  GATEWAY("gateway", 1),
  ACCOUNT("account-service", 1),
  TYPEAHEAD("typeahead-service", 1),
  TRIE_SHARD("trie-shard-service", 2),
  COUNT_AGGREGATOR("count-aggregator", 1),
  BUSINESS("business-service", 1),
  GEO_SEARCH("geo-search-service", 1),
  SHORTENER("shortener-service", 1),
  ANALYTICS("analytics-query-service", 1);

  private final String module;
  private final int instances;

  Service(String module, int instances) {
    this.module = module;
    this.instances = instances;
  }

  String module() {
    return module;
  }

  String jarName() {
    return module + ".jar";
  }

  List<String> instanceNames() {
    return instances == 1
        ? List.of(module)
        : IntStream.rangeClosed(1, instances).mapToObj(number -> module + "-" + number).toList();
  }
}
