package dev.waymark.shard.trie;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Opens a trie file that the first release stored. `docs/formats.md` says how it is made.
class StoredTrieTest {
  private static final Path STORED = Path.of("src/test/stored/format-1.trie");
  private static final Checkpoint CHECKPOINT =
      new Checkpoint(new UUID(1, 2), 345, Instant.parse("2020-06-01T12:00:00Z"));
  private static final SiteId SHOP = new SiteId(7);

  /// Enough for branches as well as leaves.
  private static final List<Entry> ENTRIES =
      IntStream.range(0, 200)
          .mapToObj(number ->
              Entry.of(
                  Query.of((number % 2 == 0 ? "résumé " : "resume ") + number),
                  Score.of(18_414 - number % 3, number + 1)))
          .toList();

  @Test
  void itGivesTheAnswersOfItsQueries(@TempDir Path folder) throws IOException {
    if (Boolean.getBoolean("waymark.store")) {
      store();
    }
    var expected = new BruteForce();
    expected.update(SHOP, ENTRIES);

    try (Trie trie = Trie.open(Files.copy(STORED, folder.resolve("trie"))).orElseThrow()) {
      assertThat(trie.checkpoint()).isEqualTo(CHECKPOINT);
      assertThat(BruteForce.top(trie, SHOP, "resume 19"))
          .hasSize(10)
          .first()
          .extracting(BruteForce.Hit::query)
          .isEqualTo("résumé 198");
      for (String typed : List.of("", "r", "resume 1", "résumé 42", "x")) {
        assertThat(BruteForce.top(trie, SHOP, typed)).isEqualTo(expected.top(SHOP, typed));
      }
    }
  }

  private static void store() throws IOException {
    Files.createDirectories(STORED.getParent());
    long length;
    try (Trie trie = Trie.create(STORED, CHECKPOINT)) {
      trie.update(SHOP, ENTRIES);
      trie.merge(CHECKPOINT);
      length = trie.byteSize();
    }
    try (var file = FileChannel.open(STORED, StandardOpenOption.WRITE)) {
      file.truncate(length);
    }
  }
}
