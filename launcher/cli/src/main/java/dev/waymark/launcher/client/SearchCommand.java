package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/// Prints the pages that a query finds, or why one of them ranks where it does.
@Command(name = "search", description = "Searches the site's pages.")
public final class SearchCommand implements Callable<Integer> {
  private static final int INDENT = 5;

  @Parameters(
      paramLabel = "TEXT",
      arity = "1..*",
      description = "The query. Quote it whole if it has a \"phrase\" or a -word.")
  List<String> words = new ArrayList<>();

  @Option(names = "--lang", paramLabel = "CODE", description = "Only pages in this language.")
  @Nullable String language;

  @Option(names = "--offset", paramLabel = "N", description = "How many to pass over.")
  int offset;

  @Option(names = "--limit", paramLabel = "N", description = "How many, up to 100. Default: 10.")
  int limit = 10;

  @Option(
      names = "--explain",
      paramLabel = "URL",
      description = "Shows why this page ranks where it does. Needs an editor's key.")
  @Nullable String explained;

  @Option(names = "--json", description = "Prints the answer as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    var parameters = new HashMap<>(Map.of("q", String.join(" ", words)));
    if (language != null) {
      parameters.put("lang", language);
    }
    parameters.putAll(
        explained == null
            ? Map.of("offset", Integer.toString(offset), "size", Integer.toString(limit))
            : Map.of("url", explained));
    JsonNode answer =
        connection
            .connect()
            .get(explained == null ? "/api/v1/search" : "/api/v1/search/explain", parameters);
    if (json) {
      Terminal.print(answer);
    } else if (explained == null) {
      printResults(answer);
    } else {
      printExplanation(answer);
    }
    return 0;
  }

  private void printResults(JsonNode answer) {
    JsonNode results = answer.path("results");
    int position = offset;
    for (JsonNode result : results) {
      position++;
      Terminal.print(
          "%3d. %s%s"
              .formatted(
                  position,
                  oneLine(result.path("title")),
                  result.path("pinned").asBoolean(false) ? " (pinned)" : ""));
      Terminal.print(
          (oneLine(result.path("url")) + "\n" + oneLine(result.path("snippet"))).indent(INDENT));
    }
    long total = answer.path("total").asLong();
    Terminal.tell(
        total == 0
            ? "No page matches."
            : "Showing %,d of %s%,d."
                .formatted(
                    results.size(),
                    answer.path("totalIsExact").asBoolean() ? "" : "at least ",
                    total));
    if (answer.hasNonNull("didYouMean")) {
      Terminal.tell("Did you mean: " + answer.path("didYouMean").asString());
    }
  }

  private static void printExplanation(JsonNode answer) {
    Terminal.print(answer.path("url").asString());
    Terminal.print(
        "%s Its PageRank is %.2f, where the average is 1."
            .formatted(standing(answer), answer.path("pageRank").asDouble()));
    if (answer.hasNonNull("score")) {
      JsonNode score = answer.path("score");
      Terminal.print(
          "Its score is %.3f = (text %.3f + name %.3f + title %.3f + proximity %.3f) × PageRank's factor %.3f."
              .formatted(
                  Stream.of("total", "text", "name", "title", "proximity", "pageRank")
                      .map(part -> score.path(part).asDouble())
                      .toArray()));
    }
    var table = new Table("WORD", "RARITY", "FREQUENCY", "IN TITLE");
    for (JsonNode word : answer.path("words")) {
      table.add(
          word.path("word").asString(),
          "%.2f".formatted(word.path("rarity").asDouble()),
          word.path("frequency").asString(),
          word.path("inTitle").asBoolean() ? "yes" : "no");
    }
    Terminal.print("");
    table.print();
  }

  private static String standing(JsonNode answer) {
    String place =
        answer.hasNonNull("position")
            ? "It is result " + answer.path("position")
            : "It is not among the results";
    if (answer.path("pinned").asBoolean()) {
      return place + ", because it is pinned.";
    }
    if (!answer.path("matches").asBoolean()) {
      return "It does not match.";
    }
    return place
        + (answer.path("hasAllWords").asBoolean()
            ? ", and has all the words."
            : ", and has only some of the words.");
  }

  private static String oneLine(JsonNode text) {
    return text.asString("").replaceAll("\\s+", " ");
  }
}
