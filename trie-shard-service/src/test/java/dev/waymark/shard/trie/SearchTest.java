package dev.waymark.shard.trie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
  @Test
  void severalTriesTogetherGiveTheBruteForceAnswer(@TempDir Path folder) throws IOException {
    var random = new Random(6);
    var shape = TriePropertyTest.Shape.WIDE;
    var model = new BruteForce();
    var tries = new ArrayList<Trie>();
    for (int i = 0; i < 24; i++) {
      int part = i;
      List<Entry> entries =
          Stream.generate(() -> shape.query(random))
              .limit(1L << random.nextInt(16))
              .filter(query -> Math.floorMod(query.hashCode(), 24) == part)
              .map(query -> Entry.of(query, Score.of(1, 1 + random.nextInt(300))))
              .toList();
      tries.add(
          Trie.create(
              folder.resolve("trie-" + i), new Checkpoint(new UUID(0, 0), 0, Instant.EPOCH)));
      tries.getLast().update(SiteId.DEFAULT, entries);
      model.update(SiteId.DEFAULT, entries);
    }
    var search = new Search();
    for (int i = 0; i < 500; i++) {
      String prefix = i == 0 ? "" : shape.query(random).text();
      tries.forEach(search::include);

      assertThat(BruteForce.listOf(search.top(SiteId.DEFAULT, prefix.getBytes(UTF_8))))
          .as(prefix)
          .isEqualTo(model.top(SiteId.DEFAULT, prefix));
    }
    for (Trie trie : tries) {
      trie.close();
    }
  }
}
