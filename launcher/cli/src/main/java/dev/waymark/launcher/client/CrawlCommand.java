package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Starts a crawl, and prints what became of it.
@Command(
    name = "crawl",
    description = "Crawls a site, until its pages can be searched. Ctrl-C leaves it running.",
    sortOptions = false)
public final class CrawlCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  CommandSpec command;

  @Parameters(
      paramLabel = "URL",
      arity = "0..*",
      description = "Where to begin. The crawl stays on these hosts.")
  List<String> seeds = new ArrayList<>();

  @Option(names = "--max-pages", paramLabel = "N", description = "Default: 100000.")
  @Nullable Integer maxPages;

  @Option(
      names = "--delay-ms",
      paramLabel = "N",
      description = "The pause between requests to a host. Default: 250.")
  @Nullable Integer delayMs;

  @Option(
      names = "--include",
      paramLabel = "PATTERN",
      description = "Only URLs like this, such as '/docs/*'. May be repeated.")
  List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "PATTERN",
      description = "No URLs like this, such as '*.pdf$'. May be repeated.")
  List<String> exclude = new ArrayList<>();

  @Option(
      names = "--repeat-every",
      paramLabel = "TIME",
      description = "Crawls again so often, like 6h or 1d.")
  @Nullable String repeatEvery;

  @Option(names = "--no-wait", description = "Prints the crawl's id, and returns at once.")
  boolean noWait;

  @Option(names = "--follow", paramLabel = "ID", description = "Waits for an earlier crawl.")
  @Nullable Long follow;

  @Option(names = "--cancel", paramLabel = "ID", description = "Ends a crawl and its repeats.")
  @Nullable Long cancel;

  @Option(names = "--json", description = "Prints the crawl as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    requireOneTask();
    Gateway gateway = connection.connect();
    if (cancel != null) {
      cancel(new Crawl(gateway, cancel));
    } else if (follow != null) {
      await(new Crawl(gateway, follow));
    } else {
      JsonNode started = gateway.write("POST", Crawl.PATH, request());
      var crawl = new Crawl(gateway, started.path("id").asLong());
      if (!noWait) {
        await(crawl);
      } else if (json) {
        Terminal.print(started);
      } else {
        Terminal.print(Long.toString(crawl.id()));
        Terminal.tell(crawl.advice());
      }
    }
    return 0;
  }

  private void requireOneTask() {
    if (Stream.of(!seeds.isEmpty(), follow != null, cancel != null).filter(is -> is).count() != 1) {
      throw new ParameterException(
          command.commandLine(), "Give either URLs, or --follow ID, or --cancel ID.");
    }
    for (String option :
        List.of(
            "--max-pages", "--delay-ms", "--include", "--exclude", "--repeat-every", "--no-wait")) {
      if (seeds.isEmpty() && command.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new ParameterException(command.commandLine(), option + " is only for a new crawl.");
      }
    }
  }

  private JsonNode request() {
    ObjectNode body =
        JsonMapper.shared()
            .createObjectNode()
            .put("maxPages", maxPages)
            .put("delayMs", delayMs)
            .put("repeatEvery", repeatEvery);
    Map.of("seeds", seeds, "include", include, "exclude", exclude)
        .forEach((field, values) -> values.forEach(body.putArray(field)::add));
    return body;
  }

  private void cancel(Crawl crawl) throws IOException, InterruptedException {
    crawl.cancel();
    JsonNode status = crawl.status();
    if (json) {
      Terminal.print(status);
    } else {
      Terminal.print(
          "Crawl %d is %s, and will not repeat."
              .formatted(crawl.id(), status.path("state").asString()));
    }
  }

  private void await(Crawl crawl) throws IOException, InterruptedException {
    JsonNode outcome = crawl.awaitEnd();
    String state = outcome.path("state").asString();
    if (json) {
      Terminal.print(outcome);
    } else {
      crawl.problems().forEach(Terminal::tell);
      Terminal.print(summary(outcome));
      if (outcome.hasNonNull("repeatsAt")) {
        Terminal.print("It repeats at %s.".formatted(outcome.path("repeatsAt").asString()));
      }
    }
    if (!state.equals("done")) {
      throw new CommandException(
          state.equals("cancelled")
              ? "Crawl %d was cancelled.".formatted(crawl.id())
              : "Crawl %d failed: %s".formatted(crawl.id(), outcome.path("reason").asString("")));
    }
  }

  private static String summary(JsonNode outcome) {
    long fetched = outcome.path("fetched").asLong();
    long errors = outcome.path("errors").asLong();
    return "Crawl %d fetched %,d %s (%,d unchanged) and indexed %,d, with %,d %s."
        .formatted(
            outcome.path("id").asLong(),
            fetched,
            fetched == 1 ? "page" : "pages",
            outcome.path("unchanged").asLong(),
            outcome.path("indexed").asLong(),
            errors,
            errors == 1 ? "error" : "errors");
  }
}
