package dev.waymark.benchmarks.typeahead;

import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.common.typeahead.scoring.Hits;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import tools.jackson.databind.JsonNode;

/// OpenSearch's completion suggester, set up for speed: one shard of one segment, and answers that
/// read no stored field and hold nothing but the text.
final class OpenSearchSuggester {
  private static final int BULK_SIZE = 10_000;
  private static final String INDEX =
      """
      {"settings": {"number_of_shards": 1, "number_of_replicas": 0, "refresh_interval": -1},
       "mappings": {"_source": {"enabled": false},
                    "properties": {"query": {"type": "completion", "analyzer": "keyword"}}}}
      """;
  private static final String SEARCH =
      "/queries/_search?request_cache=true&filter_path=suggest.s.options.text";

  /// A request that only suggests is never cached. With a query that costs nothing, it is.
  private static final String CACHEABLE =
      "\"size\":0,\"track_total_hits\":false,\"query\":{\"match_none\":{}},";

  private OpenSearchSuggester() {}

  static Suggester load(URI url, QueryLog log, boolean cached)
      throws IOException, InterruptedException {
    Request.json("PUT", "/queries", INDEX).sendTo(url);
    for (int from = 0; from < log.queries().size(); from += BULK_SIZE) {
      var bulk = new StringBuilder();
      for (int i = from; i < Math.min(from + BULK_SIZE, log.queries().size()); i++) {
        bulk.append(
            """
            {"index":{}}
            {"query":{"input":%s,"weight":%d}}
            """
                .formatted(Request.quote(log.queries().get(i)), log.countOf(i)));
      }
      JsonNode answer =
          Request.json("POST", "/queries/_bulk?filter_path=errors,items.*.error", bulk.toString())
              .sendTo(url);
      if (answer.required("errors").asBoolean()) {
        throw new IOException("OpenSearch refused a query: " + answer.findValue("error"));
      }
    }
    for (String step : List.of("_refresh", "_forcemerge?max_num_segments=1", "_refresh")) {
      Request.json("POST", "/queries/" + step, "").sendTo(url);
    }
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
