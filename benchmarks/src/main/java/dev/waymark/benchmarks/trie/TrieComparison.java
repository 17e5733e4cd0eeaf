package dev.waymark.benchmarks.trie;

import dev.waymark.benchmarks.comparison.Jmh;
import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.data.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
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

    Jmh.compare(
        new OptionsBuilder()
            .include(TopTenBenchmark.class.getName())
            .param("folder", fixture.folder().toString())
            .param("typing", typing.name()),
        fixture.folder().resolve("jmh.log"));
  }
}
