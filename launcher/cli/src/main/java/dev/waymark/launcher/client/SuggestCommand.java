package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/// Prints the suggestions for a prefix.
@Command(name = "suggest", description = "Shows the suggestions for what someone has typed.")
public final class SuggestCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "TEXT",
      arity = "0..*",
      description =
          "The prefix. Quote it to keep a trailing space; leave it out for the overall top ten.")
  List<String> words = new ArrayList<>();

  @Option(names = "--limit", paramLabel = "N", description = "How many, up to 10.")
  int limit = 10;

  @Option(names = "--json", description = "Prints the answer as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    JsonNode answer =
        connection
            .connect()
            .get(
                "/api/v1/suggest",
                Map.of("q", String.join(" ", words), "limit", Integer.toString(limit)));
    print(answer, json, "There are no suggestions.");
    return 0;
  }

  static void print(JsonNode answer, boolean json, String ifEmpty) {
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
