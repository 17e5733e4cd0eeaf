package dev.waymark.shard.trie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.shard.trie.TriePropertyTest.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/// Random histories of updates, deletions, merges and changes of ownership, each checked against
/// [BruteForce].
class ForestTest {
  private static final List<SiteId> SITES = List.of(new SiteId(1), new SiteId(2));
  private static final Checkpoint START = new Checkpoint(new UUID(0, 0), 0, Instant.EPOCH);

  /// Far fewer than there are, as each costs a file. Queries go to them by their whole text.
  private static final int BUCKETS = 16;

  private static final long ALL = (1L << BUCKETS) - 1;

  private final List<Trie> tries = new ArrayList<>();
  private final BruteForce model = new BruteForce();
  private final Search search = new Search();

  @BeforeEach
  void createTries(@TempDir Path folder) throws IOException {
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      tries.add(Trie.create(folder.resolve("trie-" + bucket), START));
    }
  }

  @AfterEach
  void closeTries() throws IOException {
    for (Trie trie : tries) {
      trie.close();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyAnswerIsTheBruteForceAnswer(Shape shape) throws IOException {
    var random = new Random(shape.name().hashCode());
    Forest forest = forestOf(ALL, Integer.MAX_VALUE);
    int fromLists = 0;
    for (int step = 0; step < 120; step++) {
      SiteId site = SITES.get(random.nextInt(SITES.size()));
      switch (random.nextInt(16)) {
        case 0 -> tries.get(random.nextInt(BUCKETS)).merge(START);
        case 1 ->
            forest =
                forestOf(someOf(ALL, random), random.nextInt(4) == 0 ? 2_000 : Integer.MAX_VALUE);
        case 2, 3 -> forest.index();
        case 4, 5, 6 ->
            update(
                forest,
                site,
                TriePropertyTest.removals(model, site, prefix(shape, random), random));
        default -> update(forest, site, TriePropertyTest.updates(shape, random));
      }
      for (int i = 0; i < 12; i++) {
        String typed = prefix(shape, random);
        byte[] prefix = Prefix.of(typed).key();
        long asked = someOf(forest.buckets(), random);
        Blocklist blocklist =
            Blocklist.of(i % 4 == 0 ? List.of(shape.query(random).text()) : List.of());

        assertThat(
                BruteForce.listOf(
                    search.top(forest, asked, site, prefix, blocklist, Assertions::fail)))
            .as("step %d, prefix '%s'", step, typed)
            .isEqualTo(
                model.matches(site, typed).stream()
                    .filter(hit -> Buckets.contains(asked, bucketOf(Query.of(hit.query()))))
                    .filter(hit -> !blocklist.blocks(Query.of(hit.query())))
                    .limit(Hits.LIMIT)
                    .toList());
        fromLists +=
            Buckets.isShort(prefix) && forest.loadList(asked, site, prefix, new Hits()) ? 1 : 0;
      }
    }
    assertThat(fromLists).as("lookups that the index answered").isGreaterThan(200);
  }

  @ParameterizedTest
  @EnumSource
  void indexingGivesEveryShortPrefixAList(Shape shape) {
    var random = new Random(1);
    List<Query> queries = Stream.generate(() -> shape.query(random)).limit(3_000).toList();
    update(Forest.EMPTY, SiteId.DEFAULT, scored(queries.stream()));
    Forest forest = forestOf(ALL, Integer.MAX_VALUE);

    forest.index();

    for (Query query : queries) {
      String key = new String(query.key(), UTF_8);
      for (int length = 0; length <= Math.min(2, key.codePointCount(0, key.length())); length++) {
        String prefix = key.substring(0, key.offsetByCodePoints(0, length));
        assertThat(hasList(forest, prefix)).as(prefix).isTrue();
      }
    }
  }

  @Test
  void theIndexKeepsToItsSizeAndDeletionsMakeRoom() {
    List<String> characters =
        IntStream.range('一', '一' + 500).mapToObj(Character::toString).toList();
    Forest forest = forestOf(ALL, 10_000);

    update(forest, SiteId.DEFAULT, scored(characters.stream().map(Query::of)));
    assertThat(characters.stream().filter(prefix -> hasList(forest, prefix)))
        .hasSizeBetween(50, 60);

    update(
        forest, SiteId.DEFAULT, characters.stream().map(Query::of).map(Entry::removalOf).toList());
    update(forest, SiteId.DEFAULT, scored(Stream.of(Query.of("ferry"))));
    assertThat(hasList(forest, "fe")).isTrue();
  }

  @Test
  void aClosedTrieLeavesNoStaleListAndFailsNoOtherBucketsUpdate(@TempDir Path folder)
      throws IOException {
    Query ferry = Query.of("ferry");
    Query fern = Query.of("fern");
    Forest forest = forestOf(ALL, Integer.MAX_VALUE);
    update(forest, SiteId.DEFAULT, scored(Stream.of(ferry, fern)));
    assertThat(hasList(forest, "fe")).isTrue();

    tries.set(bucketOf(fern), Trie.create(folder.resolve("rebuilt"), START)).close();
    update(forest, SiteId.DEFAULT, List.of(Entry.removalOf(ferry)));

    assertThat(hasList(forest, "fe")).isFalse();
  }

  private Forest forestOf(long buckets, long maxBytes) {
    return new Forest(
        Buckets.in(buckets).boxed().collect(Collectors.toMap(bucket -> bucket, tries::get)),
        maxBytes);
  }

  private void update(Forest forest, SiteId site, List<Entry> changes) {
    model.update(site, changes);
    changes.stream()
        .collect(Collectors.groupingBy(change -> bucketOf(change.query())))
        .forEach((bucket, share) -> {
          tries.get(bucket).update(site, share);
          forest.reindex(bucket, site, share);
        });
  }

  private static boolean hasList(Forest forest, String prefix) {
    return forest.loadList(ALL, SiteId.DEFAULT, prefix.getBytes(UTF_8), new Hits());
  }

  private static List<Entry> scored(Stream<Query> queries) {
    return queries.map(query -> Entry.of(query, Score.of(1, 1))).toList();
  }

  private static int bucketOf(Query query) {
    return Math.floorMod(query.hashCode(), BUCKETS);
  }

  /// Often all of them, and otherwise about seven in eight.
  private static long someOf(long buckets, Random random) {
    return random.nextBoolean()
        ? buckets
        : buckets & random.longs(3).reduce(0, (some, more) -> some | more);
  }

  /// Up to three characters.
  private static String prefix(Shape shape, Random random) {
    int[] characters = shape.query(random).text().codePoints().toArray();
    return new String(characters, 0, Math.min(characters.length, random.nextInt(4)));
  }
}
