package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/// Fetches and prints a ranked list of queries. A command takes it as a `@Mixin`.
final class QueryList {
  @Option(names = "--limit", paramLabel = "N", description = "How many, up to 10.")
  int limit = 10;

  @Option(names = "--json", description = "Prints the answer as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  void print(String path, Map<String, String> parameters, String ifEmpty)
      throws IOException, InterruptedException {
    var all = new HashMap<>(parameters);
    all.put("limit", Integer.toString(limit));
    JsonNode answer = connection.connect().get(path, all);
    JsonNode suggestions = answer.path("suggestions");
    if (json) {
      Terminal.print(answer);
    } else if (suggestions.isEmpty()) {
      Terminal.tell(ifEmpty);
    } else {
      var table = new Table("#", "QUERY");
      for (int rank = 1; rank <= suggestions.size(); rank++) {
        table.add(Integer.toString(rank), suggestions.path(rank - 1).path("query").asString());
      }
      table.print();
    }
  }
}
