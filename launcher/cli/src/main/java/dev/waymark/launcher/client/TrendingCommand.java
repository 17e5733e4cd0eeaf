package dev.waymark.launcher.client;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "trending", description = "Shows the queries that are far above their usual rate.")
public final class TrendingCommand implements Callable<Integer> {
  @Mixin QueryList list = new QueryList();

  @Override
  public Integer call() throws IOException, InterruptedException {
    list.print("/api/v1/trending", Map.of(), "Nothing is trending.");
    return 0;
  }
}
