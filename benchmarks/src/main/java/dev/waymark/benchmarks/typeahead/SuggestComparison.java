package dev.waymark.benchmarks.typeahead;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.comparison.Stage;
import dev.waymark.benchmarks.data.LuceneSuggester;
import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.servers.Peer;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/// Loads the same queries into each side, checks its answers against Lucene's, and sends it the
/// keystrokes of people who type until their query is suggested.
@CommandLine.Command(
    name = "suggest",
    description = {
      "Suggestions through the gateway, beside OpenSearch's completion suggester.",
      "Sides: opensearch, opensearch-uncached, waymark, waymark-uncached."
    })
public final class SuggestComparison implements Callable<Integer> {
  private static final Duration TIME_TO_SHOW = Duration.ofMinutes(2);

  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final WorkloadOptions workload = new WorkloadOptions();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(names = "--checks", description = "How many distinct prefixes to check.")
  private int checks = 5_000;

  private record Work(QueryLog log, LuceneSuggester oracle, List<String> keystrokes) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<Vocabulary> words = Vocabulary.english();
    if (words.isPresent()) {
      var random = new Random(workload.seed);
      QueryLog log = QueryLog.generate(words.get(), workload.queries, random);
      LuceneSuggester oracle = LuceneSuggester.of(log);
      var work = new Work(log, oracle, log.keystrokes(workload.requests, oracle::suggests, random));
      IO.println(
          "%,d queries; %,d keystrokes, of which %,d are distinct"
              .formatted(
                  workload.queries, workload.requests, new HashSet<>(work.keystrokes()).size()));
      comparison.runWithFixedRate(
          openSearch("opensearch", work, /* cached= */ true),
          openSearch("opensearch-uncached", work, /* cached= */ false),
          waymark("waymark", work),
          waymark("waymark-uncached", work, "waymark.gateway.edge-cache.enabled=false"));
    }
    return 0;
  }

  private Side openSearch(String name, Work work, boolean cached) {
    return new Side(
        name,
        stage -> {
          try (var peer = Peer.openSearch(stage.folder())) {
            measure(OpenSearchSuggester.load(peer.url(), work.log(), cached), work, stage);
          }
        });
  }

  private Side waymark(String name, Work work, String... settings) {
    return new Side(
        name,
        stage -> {
          try (var platform = waymark.start(stage.folder(), settings)) {
            Path file = work.log().writeCsv(stage.folder().resolve("queries.csv"));
            measure(WaymarkSuggester.load(platform, file), work, stage);
          }
        });
  }

  private void measure(Suggester suggester, Work work, Stage stage)
      throws IOException, InterruptedException {
    List<String> sample = work.keystrokes().stream().distinct().limit(checks).toList();
    suggester.check(sample, work.oracle()::suggest, TIME_TO_SHOW);
    IO.println("  Its answers to %,d prefixes are Lucene's".formatted(sample.size()));
    stage.measure(suggester.load(work.keystrokes()));
  }
}
