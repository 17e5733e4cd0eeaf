package dev.waymark.shard.trie;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrieTest {
  private static final SiteId SITE = SiteId.DEFAULT;
  private static final Checkpoint CHECKPOINT =
      new Checkpoint(new UUID(1, 2), 345, Instant.parse("2027-01-05T12:00:00Z"));

  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("trie");
  }

  @Test
  void anUpdateAmongManySpellingsOfOneKeyRewritesFewOfThem() throws IOException {
    List<Entry> spellings =
        IntStream.range(0, 1 << 16)
            .mapToObj(number ->
                Entry.of(
                    Query.of(
                        Integer.toBinaryString(number | 1 << 16)
                            .replace('0', 'a')
                            .replace('1', 'à')),
                    Score.of(1, number + 1)))
            .toList();
    var expected = new BruteForce();
    expected.update(SITE, spellings);
    try (Trie variants = Trie.create(file, CHECKPOINT)) {
      variants.update(SITE, spellings);
      long before = variants.byteSize();
      variants.update(SITE, spellings.subList(0, 1));

      assertThat(variants.byteSize() - before).isLessThan(10_000);
      for (String typed : List.of("a", "a".repeat(17), "a".repeat(18))) {
        assertThat(BruteForce.top(variants, SITE, typed)).isEqualTo(expected.top(SITE, typed));
      }
    }
  }

  @Test
  void deletingAQueryBringsTheEleventhUp() throws IOException {
    try (Trie trie = Trie.create(file, CHECKPOINT)) {
      trie.update(SITE, numbered(1000, 0));
      trie.merge(CHECKPOINT);
      trie.update(SITE, List.of(Entry.removalOf(Query.of("item 999"))));

      assertThat(BruteForce.top(trie, SITE, "item"))
          .extracting(BruteForce.Hit::query)
          .hasSize(10)
          .startsWith("item 998")
          .endsWith("item 989");
    }
  }

  @Test
  void aFileWithAnyByteDamagedOrMissingIsNotOpened() throws IOException {
    int length;
    try (Trie trie = Trie.create(file, CHECKPOINT)) {
      trie.update(SITE, numbered(100, 0));
      trie.merge(CHECKPOINT);
      length = (int) trie.byteSize();
    }
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < length; at += at < Header.BYTES ? 1 : 37) {
      byte[] damaged = whole.clone();
      damaged[at] ^= 0x10;
      assertThat(Trie.open(Files.write(file, damaged))).as("damaged at %d", at).isEmpty();
      assertThat(Trie.open(Files.write(file, Arrays.copyOf(whole, at))))
          .as("cut at %d", at)
          .isEmpty();
    }
    try (Trie trie = Trie.open(Files.write(file, whole)).orElseThrow()) {
      assertThat(trie.checkpoint()).isEqualTo(CHECKPOINT);
    }
  }

  @Test
  void mergingWhenDueKeepsTheFileInProportionToItsQueries() throws IOException {
    try (Trie trie = Trie.create(file, CHECKPOINT)) {
      for (int round = 0; round < 300; round++) {
        trie.update(SITE, numbered(2000, round));
        if (trie.needsMerge()) {
          trie.merge(CHECKPOINT);
        }
      }
      assertThat(trie.byteSize()).isLessThan(3 << 20);
    }
  }

  /// Each batch moves every query to a new day, so a mixed or unmapped answer would show.
  @Test
  void readersSeeWholeBatchesWhileTheTrieIsUpdatedAndMerged() throws Exception {
    try (Trie trie = Trie.create(file, CHECKPOINT);
        var threads = Executors.newSingleThreadExecutor()) {
      trie.update(SITE, numbered(500, 0));
      List<Long> first = ranks(trie);
      Future<?> writer =
          threads.submit(() -> {
            for (int day = 1; day <= 150; day++) {
              trie.update(SITE, numbered(500, day));
              if (day % 3 == 0) {
                trie.merge(CHECKPOINT);
              }
            }
            return null;
          });
      long shift = 0;
      while (!writer.isDone()) {
        List<Long> seen = ranks(trie);
        long now = seen.getFirst() - first.getFirst();
        assertThat(seen).isEqualTo(first.stream().map(rank -> rank + now).toList());
        assertThat(now).isGreaterThanOrEqualTo(shift);
        shift = now;
      }
      writer.get();
    }
  }

  private static List<Long> ranks(Trie trie) {
    return BruteForce.top(trie, SITE, "item 1").stream().map(BruteForce.Hit::rank).toList();
  }

  private static List<Entry> numbered(int count, int day) {
    return IntStream.range(0, count)
        .mapToObj(number -> Entry.of(Query.of("item " + number), Score.of(day, number + 1)))
        .toList();
  }
}
