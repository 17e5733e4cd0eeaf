package dev.waymark.benchmarks.typeahead;

import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.OpenSearchIndex;
import dev.waymark.common.typeahead.scoring.Hits;
import java.io.IOException;
import java.net.URI;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// OpenSearch's completion suggester, set up for speed: one shard of one segment, and answers that
/// read no stored field and hold nothing but the text.
final class OpenSearchSuggester {
  private static final String MAPPINGS =
      """
      {"_source": {"enabled": false},
       "properties": {"query": {"type": "completion", "analyzer": "keyword"}}}
      """;
  private static final String SEARCH =
      "/queries/_search?request_cache=true&filter_path=suggest.s.options.text";

  /// A request that only suggests is never cached. With a query that costs nothing, it is.
  private static final String CACHEABLE =
      "\"size\":0,\"track_total_hits\":false,\"query\":{\"match_none\":{}},";

  private OpenSearchSuggester() {}

  static Suggester load(URI url, QueryLog log, boolean cached)
      throws IOException, InterruptedException {
    Stream<String> documents =
        IntStream.range(0, log.queries().size())
            .mapToObj(i ->
                "{\"query\":{\"input\":%s,\"weight\":%d}}"
                    .formatted(Request.quote(log.queries().get(i)), log.countOf(i)));
    new OpenSearchIndex(url, "queries").create(MAPPINGS, documents);
    return new Suggester(
        url, prefix -> request(prefix, cached), answer -> answer.findValuesAsString("text"));
  }

  private static Request request(String prefix, boolean cached) {
    return Request.json(
        "POST",
        SEARCH,
        """
        {%s"stored_fields":"_none_",\
        "suggest":{"s":{"prefix":%s,"completion":{"field":"query","size":%d}}}}\
        """
            .formatted(cached ? CACHEABLE : "", Request.quote(prefix), Hits.LIMIT));
  }
}
