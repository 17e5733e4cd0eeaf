package dev.waymark.benchmarks.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.benchmarks.data.LuceneSuggester;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.shard.trie.Forest;
import dev.waymark.shard.trie.Search;
import dev.waymark.shard.trie.Trie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/// Each lookup ends with the text of its queries copied out of the index.
@Fork(
    value = 2,
    jvmArgs = {"-Xmx2g", "--sun-misc-unsafe-memory-access=allow"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 3)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up methods.
public class TopTenBenchmark {
  /// The keystrokes, in the form that each side takes them.
  @State(Scope.Thread)
  public static class Input {
    @Param("")
    public String folder;

    @Param public Typing typing;

    private Fixture fixture;
    private String[] texts;
    private byte[][] keys;
    private int position;

    @Setup
    public void read() throws IOException {
      fixture = new Fixture(Path.of(folder));
      texts = Files.readAllLines(fixture.keystrokes(typing)).toArray(String[]::new);
      keys = Arrays.stream(texts).map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
    }

    private int next() {
      return position++ & (Fixture.KEYSTROKES - 1);
    }
  }

  /// Lucene's index of all queries.
  @State(Scope.Thread)
  public static class Fst {
    private LuceneSuggester suggester;

    @Setup
    public void load(Input input) throws IOException {
      suggester = LuceneSuggester.load(input.fixture.fst());
    }
  }

  /// One trie of all queries.
  @State(Scope.Thread)
  public static class Still {
    private Trie trie;

    @Setup
    public void open(Input input) throws IOException {
      trie = Trie.open(input.fixture.trie()).orElseThrow();
    }
  }

  /// The same trie, while its scores change.
  @State(Scope.Thread)
  public static class Changing {
    private Trie trie;
    private Updater updater;

    @Setup
    public void start(Input input) throws IOException {
      trie = Trie.open(input.fixture.copyOf(input.fixture.trie())).orElseThrow();
      updater = Updater.of(trie, Files.readAllLines(input.fixture.searched()));
    }

    @TearDown
    public void stop() {
      updater.close();
    }
  }

  /// The same queries as a shard node holds them.
  @State(Scope.Thread)
  public static class Bucketed {
    private Forest forest;

    @Setup
    public void open(Input input) throws IOException {
      forest = input.fixture.openForest();
    }
  }

  /// The same buckets, while their scores change.
  @State(Scope.Thread)
  public static class ChangingBuckets {
    private Forest forest;
    private Updater updater;

    @Setup
    public void start(Input input) throws IOException {
      forest = input.fixture.openForest();
      updater = Updater.of(forest, Files.readAllLines(input.fixture.searched()));
    }

    @TearDown
    public void stop() {
      updater.close();
    }
  }

  private final Hits hits = new Hits();
  private final Search search = new Search();

  @Benchmark
  public Object lucene(Input input, Fst fst) {
    return fst.suggester.lookUp(input.texts[input.next()]);
  }

  @Benchmark
  public Hits trie(Input input, Still still) {
    still.trie.top(Fixture.SITE, input.keys[input.next()], hits);
    return hits;
  }

  @Benchmark
  public Hits trieUnderUpdates(Input input, Changing changing) {
    changing.trie.top(Fixture.SITE, input.keys[input.next()], hits);
    return hits;
  }

  @Benchmark
  public Hits trieIn64Buckets(Input input, Bucketed node) {
    return lookUp(input, node.forest);
  }

  @Benchmark
  public Hits trieIn64BucketsUnderUpdates(Input input, ChangingBuckets node) {
    return lookUp(input, node.forest);
  }

  private Hits lookUp(Input input, Forest forest) {
    byte[] prefix = input.keys[input.next()];
    return search.top(forest, Buckets.matching(Fixture.SITE, prefix), Fixture.SITE, prefix);
  }
}
