package dev.waymark.benchmarks.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.benchmarks.data.LuceneSuggester;
import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.shard.trie.Checkpoint;
import dev.waymark.shard.trie.Entry;
import dev.waymark.shard.trie.Forest;
import dev.waymark.shard.trie.Search;
import dev.waymark.shard.trie.Trie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// The files that one size of the comparison needs, made once and read by each of JMH's forks.
record Fixture(Path folder) {
  static final SiteId SITE = SiteId.DEFAULT;
  static final int DAY = 20_000;
  static final Checkpoint CHECKPOINT = new Checkpoint(new UUID(0, 0), 0, Instant.EPOCH);
  static final int KEYSTROKES = 1 << 19;

  /// Builds both suggesters, and fails unless they give the same answer to every keystroke.
  void prepare(QueryLog log, RandomGenerator random) throws IOException {
    Files.createDirectories(folder);
    LuceneSuggester lucene = LuceneSuggester.of(log);
    lucene.save(fst());
    List<Entry> entries =
        IntStream.range(0, log.queries().size())
            .mapToObj(i -> Entry.of(Query.of(log.queries().get(i)), Score.of(DAY, log.countOf(i))))
            .toList();
    write(trie(), entries);
    var byBucket =
        entries.stream().collect(Collectors.groupingBy(entry -> Buckets.of(SITE, entry.query())));
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      write(bucket(bucket), byBucket.getOrDefault(bucket, List.of()));
    }
    Files.write(
        keystrokes(Typing.UNTIL_SUGGESTED), log.keystrokes(KEYSTROKES, lucene::suggests, random));
    Files.write(keystrokes(Typing.TO_THE_END), log.keystrokes(KEYSTROKES, (_, _) -> false, random));
    Files.write(
        searched(),
        IntStream.generate(() -> log.drawIndex(random))
            .limit(KEYSTROKES)
            .mapToObj(i -> log.countOf(i) + " " + log.queries().get(i))
            .toList());
    check(lucene);
  }

  private static void write(Path file, List<Entry> entries) throws IOException {
    try (Trie trie = Trie.create(file, CHECKPOINT)) {
      trie.update(SITE, entries);
      trie.merge(CHECKPOINT);
    }
  }

  private void check(LuceneSuggester lucene) throws IOException {
    var hits = new Hits();
    var search = new Search();
    Forest forest = openForest();
    try (Trie trie = Trie.open(trie()).orElseThrow()) {
      for (Typing typing : Typing.values()) {
        for (String prefix : new HashSet<>(Files.readAllLines(keystrokes(typing)))) {
          byte[] key = prefix.getBytes(UTF_8);
          List<String> expected = lucene.suggest(prefix);
          trie.top(SITE, key, hits);
          check(prefix, hits, expected);
          check(prefix, search.top(forest, Buckets.matching(SITE, key), SITE, key), expected);
        }
      }
    } finally {
      for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
        forest.trie(bucket).close();
      }
    }
  }

  private static void check(String prefix, Hits hits, List<String> expected) {
    var ours = new ArrayList<String>();
    hits.forEach(
        Hits.LIMIT,
        (_, bytes, offset, length) -> ours.add(new String(bytes, offset, length, UTF_8)));
    if (!ours.equals(expected)) {
      throw new IllegalStateException(
          "For '%s' Waymark gives %s and Lucene %s".formatted(prefix, ours, expected));
    }
  }

  /// The queries as a shard node with all the buckets holds them.
  Forest openForest() throws IOException {
    var tries = new HashMap<Integer, Trie>();
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      tries.put(bucket, Trie.open(copyOf(bucket(bucket))).orElseThrow());
    }
    var forest = new Forest(tries);
    forest.index();
    return forest;
  }

  /// For a trie that may be changed.
  Path copyOf(Path file) throws IOException {
    return Files.copy(
        file, folder.resolve("copy-of-" + file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
  }

  long trieBytes() throws IOException {
    try (Trie trie = Trie.open(trie()).orElseThrow()) {
      return trie.byteSize();
    }
  }

  Path fst() {
    return folder.resolve("lucene.fst");
  }

  Path trie() {
    return folder.resolve("all.trie");
  }

  Path bucket(int bucket) {
    return folder.resolve("bucket-" + bucket + ".trie");
  }

  Path keystrokes(Typing typing) {
    return folder.resolve(typing + ".txt");
  }

  /// Lines of a count, a space and a query: those whose scores are to rise.
  Path searched() {
    return folder.resolve("searched.txt");
  }
}
