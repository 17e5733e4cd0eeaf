package dev.waymark.benchmarks.trie;

import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.data.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine;

/// Runs [TopTenBenchmark] at each size, and prints the ratios.
@CommandLine.Command(
    name = "trie",
    description = "Top ten in process, beside Lucene's WFSTCompletionLookup.")
public final class TrieComparison implements Callable<Integer> {
  @CommandLine.Option(names = "--queries", split = ",", description = "How many queries to store.")
  private List<Integer> sizes = List.of(100_000, 5_000_000);

  @CommandLine.Option(
      names = "--typing",
      description = "When people stop typing: ${COMPLETION-CANDIDATES}.")
  private Typing typing = Typing.UNTIL_SUGGESTED;

  @CommandLine.Option(names = "--seed", description = "Picks the queries and keystrokes.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException, RunnerException {
    Optional<Vocabulary> words = Vocabulary.english();
    if (words.isPresent()) {
      for (int size : sizes) {
        compare(words.get(), size);
      }
    }
    return 0;
  }

  private void compare(Vocabulary words, int size) throws IOException, RunnerException {
    var fixture = new Fixture(Path.of("benchmarks", "target", "trie", Integer.toString(size)));
    var random = new Random(seed);
    fixture.prepare(QueryLog.generate(words, size, random), random);
    IO.println(
        "%n%,d queries; the answers agree. Bytes a query: trie %.1f, Lucene %.1f"
            .formatted(
                size,
                (double) fixture.trieBytes() / size,
                (double) Files.size(fixture.fst()) / size));

    var options =
        new OptionsBuilder()
            .include(TopTenBenchmark.class.getName())
            .param("folder", fixture.folder().toString())
            .param("typing", typing.name())
            .output(fixture.folder().resolve("jmh.log").toString())
            .shouldFailOnError(true)
            .build();
    var results = new TreeMap<String, Result<?>>();
    new Runner(options)
        .run()
        .forEach(run -> results.put(run.getPrimaryResult().getLabel(), run.getPrimaryResult()));
    double peer = requireNonNull(results.get("lucene")).getScore();
    results.forEach((name, result) ->
        IO.println(
            "%-18s %,12.0f ± %,9.0f lookups/s %8.3f µs %6.1f×"
                .formatted(
                    name,
                    result.getScore(),
                    result.getScoreError(),
                    1e6 / result.getScore(),
                    result.getScore() / peer)));
  }
}
