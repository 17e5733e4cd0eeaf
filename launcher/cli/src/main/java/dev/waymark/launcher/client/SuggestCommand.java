package dev.waymark.launcher.client;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/// Prints the suggestions for a prefix.
@Command(name = "suggest", description = "Shows the suggestions for what someone has typed.")
public final class SuggestCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "TEXT",
      arity = "0..*",
      description =
          "The prefix. Quote it to keep a trailing space; leave it out for the overall top ten.")
  List<String> words = new ArrayList<>();

  @Mixin QueryList list = new QueryList();

  @Override
  public Integer call() throws IOException, InterruptedException {
    list.print(
        "/api/v1/suggest", Map.of("q", String.join(" ", words)), "There are no suggestions.");
    return 0;
  }
}
