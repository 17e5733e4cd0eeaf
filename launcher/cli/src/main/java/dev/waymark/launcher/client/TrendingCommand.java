package dev.waymark.launcher.client;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(name = "trending", description = "Shows the queries that are far above their usual rate.")
public final class TrendingCommand implements Callable<Integer> {
  @Option(names = "--limit", paramLabel = "N", description = "How many, up to 10.")
  int limit = 10;

  @Option(names = "--json", description = "Prints the answer as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    JsonNode answer =
        connection.connect().get("/api/v1/trending", Map.of("limit", Integer.toString(limit)));
    SuggestCommand.print(answer, json, "Nothing is trending.");
    return 0;
  }
}
