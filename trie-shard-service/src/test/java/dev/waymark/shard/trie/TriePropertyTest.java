package dev.waymark.shard.trie;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/// Random histories of updates, deletions, merges and restarts, each checked against [BruteForce].
class TriePropertyTest {
  /// Each alphabet, with its longest query, makes tries of another shape.
  enum Shape {
    DEEP(12, "a", "b"),
    WIDE(3, "abcdefghijklmnopqrstuvwxyz0123456789+%".split("", -1)),
    LONG_EDGES(5, "how to ", "how ", "what is ", "x"),
    SHARED_KEYS(4, "e", "é", "è", "ê", "ë", "ß", "ss"),
    MULTIBYTE(5, "か", "が", "й", "и", "😀", "\uff61", " "),
    LONGEST(5, "😀".repeat(10), "😀".repeat(9) + "😁", "𐐨".repeat(10), "😁".repeat(10));

    private final int longest;
    private final String pieces;

    Shape(int longest, String... pieces) {
      this.longest = longest;
      this.pieces = String.join("|", pieces);
    }

    Query query(Random random) {
      String[] all = pieces.split("\\|", -1);
      String text =
          random
              .ints(1 + random.nextInt(longest), 0, all.length)
              .mapToObj(at -> all[at])
              .collect(Collectors.joining());
      return text.isBlank() ? query(random) : Query.of(text);
    }
  }

  private static final List<SiteId> SITES = List.of(new SiteId(1), new SiteId(2));
  private static final Checkpoint START = new Checkpoint(new UUID(1, 2), 0, Instant.EPOCH);

  static Stream<Arguments> histories() {
    return Arrays.stream(Shape.values())
        .flatMap(shape -> LongStream.range(0, 3).mapToObj(seed -> Arguments.of(shape, seed)));
  }

  @ParameterizedTest
  @MethodSource("histories")
  void everyAnswerIsTheBruteForceAnswer(Shape shape, long seed, @TempDir Path folder)
      throws IOException {
    var random = new Random(seed);
    Path file = folder.resolve("trie");
    Trie trie = Trie.create(file, START);
    var model = new BruteForce();
    BruteForce merged = model.copy();
    for (int step = 0; step < 120; step++) {
      SiteId site = SITES.get(random.nextInt(SITES.size()));
      switch (random.nextInt(12)) {
        case 0, 1 -> {
          trie.merge(START);
          merged = model.copy();
        }
        case 2 -> {
          trie.close();
          trie = Trie.open(file).orElseThrow();
          model = merged.copy();
        }
        default -> {
          List<Entry> changes =
              random.nextInt(4) == 0
                  ? removals(model, site, prefix(shape, random), random)
                  : updates(shape, random);
          trie.update(site, changes);
          model.update(site, changes);
        }
      }
      for (int i = 0; i < 25; i++) {
        String prefix = prefix(shape, random);
        assertThat(BruteForce.top(trie, site, prefix))
            .as("step %d, prefix '%s'", step, prefix)
            .isEqualTo(model.top(site, prefix));
      }
    }
    for (SiteId site : SITES) {
      assertThat(Set.copyOf(pages(trie, site, 1 + random.nextInt(90))))
          .isEqualTo(Set.copyOf(model.matches(site, "")));
    }
    trie.close();
  }

  /// Few distinct scores, so that ties are common.
  static List<Entry> updates(Shape shape, Random random) {
    return Stream.generate(() -> shape.query(random))
        .limit(1L << random.nextInt(10))
        .map(query ->
            random.nextInt(8) == 0
                ? Entry.removalOf(query)
                : Entry.of(query, Score.of(20_000 + random.nextInt(2), 1 + random.nextInt(30))))
        .toList();
  }

  /// The best few under a prefix, or nearly all of them, so that branches shrink into leaves.
  static List<Entry> removals(BruteForce model, SiteId site, String prefix, Random random) {
    List<BruteForce.Hit> matches = model.matches(site, prefix);
    int count =
        random.nextBoolean()
            ? 1 + random.nextInt(12)
            : Math.max(0, matches.size() - random.nextInt(60));
    return matches.stream()
        .limit(count)
        .map(hit -> Entry.removalOf(Query.of(hit.query())))
        .toList();
  }

  private static String prefix(Shape shape, Random random) {
    int[] characters = shape.query(random).text().codePoints().toArray();
    return new String(characters, 0, random.nextInt(characters.length + 1));
  }

  private static List<BruteForce.Hit> pages(Trie trie, SiteId site, int size) {
    var all = new ArrayList<Entry>();
    for (List<Entry> page = trie.page(site, null, size);
        !page.isEmpty();
        page = trie.page(site, all.getLast().query(), size)) {
      all.addAll(page);
    }
    assertThat(all)
        .isSortedAccordingTo(Entry.BY_KEY)
        .extracting(Entry::query)
        .doesNotHaveDuplicates();
    return all.stream()
        .map(entry -> new BruteForce.Hit(entry.query().text(), entry.rank()))
        .toList();
  }
}
