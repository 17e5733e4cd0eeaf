package dev.waymark.benchmarks.search;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.OpenSearchIndex;
import dev.waymark.benchmarks.servers.Peer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/// Ways to ask OpenSearch for the top ten of a `match` query. Title and text are one field, which
/// is the cheapest way to search both. Like Waymark, it counts matches only up to a thousand.
enum OpenSearchPages {
  /// The usual way, which reads each result's whole source to take two fields from it.
  PLAIN(
      """
      "_source":["url","title"]\
      """),

  /// Set up for speed: it reads no source.
  DOC_VALUES(
      """
      "stored_fields":"_none_","docvalue_fields":["url","title"]\
      """),

  /// With one snippet for each result, from the default highlighter.
  HIGHLIGHTS(
      """
      "_source":["url","title"],\
      "highlight":{"fields":{"text":{"number_of_fragments":1,"fragment_size":160}}}\
      """);

  private static final String MAPPINGS =
      """
      {"properties": {"url": {"type": "keyword", "index": false},
                      "title": {"type": "keyword", "index": false, "copy_to": "text"},
                      "text": {"type": "text", "analyzer": "english"}}}
      """;
  private static final Pattern MARK = Pattern.compile("<em>(.*?)</em>");

  private final String fetch;

  OpenSearchPages(String fetch) {
    this.fetch = fetch;
  }

  /// Starts OpenSearch on the folder, indexes the pages, and stops it again.
  static void load(Path folder, Corpus corpus) throws IOException, InterruptedException {
    try (var peer = Peer.openSearch(folder)) {
      var watch = new Stopwatch();
      index(peer.url()).create(MAPPINGS, corpus.stream().map(Page::json));
      IO.println(
          "  Indexed %,d pages in %.0f s, on both cores".formatted(corpus.size(), watch.seconds()));
    }
  }

  Engine engine(URI url) throws IOException, InterruptedException {
    index(url).awaitOpen();
    return new Engine(
        url,
        this == HIGHLIGHTS,
        this::request,
        answer -> answer.at("/hits/hits").valueStream().map(this::hit).toList());
  }

  private static OpenSearchIndex index(URI url) {
    return new OpenSearchIndex(url, "pages");
  }

  private Request request(String query) {
    return Request.json(
        "POST",
        "/pages/_search",
        "{\"query\":{\"match\":{\"text\":%s}},\"track_total_hits\":1000,%s}"
            .formatted(Request.quote(query), fetch));
  }

  private Engine.Hit hit(JsonNode hit) {
    List<String> marked =
        MARK.matcher(hit.at("/highlight/text/0").asString(""))
            .results()
            .map(mark -> mark.group(1))
            .toList();
    return new Engine.Hit(field(hit, "url"), field(hit, "title"), marked);
  }

  private String field(JsonNode hit, String name) {
    return hit.requiredAt((this == DOC_VALUES ? "/fields/%s/0" : "/_source/%s").formatted(name))
        .asString();
  }
}
