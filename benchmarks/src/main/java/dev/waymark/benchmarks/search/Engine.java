package dev.waymark.benchmarks.search;

import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Request;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/// A server that searches pages, and how to ask it for the top ten.
record Engine(
    URI url,
    boolean highlights,
    Function<String, Request> request,
    Function<JsonNode, List<Hit>> hits) {

  /// @param marked the highlighted parts of its snippet
  record Hit(String url, String title, List<String> marked) {}

  List<Hit> search(String query) throws IOException, InterruptedException {
    return hits.apply(request.apply(query).sendTo(url));
  }

  Load load(List<Corpus.Query> queries) {
    return new HttpLoad(url, queries.stream().map(Corpus.Query::text).map(request));
  }
}
