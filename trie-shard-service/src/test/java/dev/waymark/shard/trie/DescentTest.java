package dev.waymark.shard.trie;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DescentTest {
  private static final SiteId SITE = SiteId.DEFAULT;

  private final Map<Integer, Trie> tries = new HashMap<>();
  private final BruteForce model = new BruteForce();
  private final Search search = new Search();
  private final AtomicInteger cutShort = new AtomicInteger();

  @TempDir private Path folder;

  @AfterEach
  void close() throws IOException {
    for (Trie trie : tries.values()) {
      trie.close();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyAnswerIsTheBruteForceAnswer(TriePropertyTest.Shape shape) throws IOException {
    var random = new Random(shape.name().hashCode());
    List<String> words = Stream.generate(() -> shape.query(random).text()).limit(30).toList();
    Supplier<String> word = () -> words.get(random.nextInt(1 + random.nextInt(words.size())));
    Function<Integer, String> phrase =
        most ->
            Stream.generate(word).limit(1 + random.nextInt(most)).collect(Collectors.joining(" "));
    List<Query> queries =
        Stream.generate(() -> Query.parse(phrase.apply(4)))
            .limit(3_000)
            .flatMap(parsed ->
                parsed instanceof Query.Parsed.Valid(Query query)
                    ? Stream.of(query)
                    : Stream.empty())
            .toList();
    for (List<Query> part :
        queries.stream().collect(Collectors.groupingBy(query -> query.hashCode() & 3)).values()) {
      store(part.stream().map(query -> Entry.of(query, Score.of(1, 1 + random.nextInt(20)))));
    }

    int changed = 0;
    for (int round = 0; round < 300; round++) {
      Blocklist blocklist =
          Blocklist.of(
              Stream.generate(() -> phrase.apply(2)).limit(1L << random.nextInt(6)).toList());
      String text = queries.get(random.nextInt(queries.size())).text();
      int length = random.nextInt(1 + random.nextInt(1 + text.codePointCount(0, text.length())));
      String typed = text.substring(0, text.offsetByCodePoints(0, length));

      List<BruteForce.Hit> expected = allowed(typed, blocklist);
      assertThat(top(typed, blocklist)).as(typed).isEqualTo(expected);
      changed += expected.equals(model.top(SITE, typed)) ? 0 : 1;
    }
    assertThat(changed).as("rounds in which something was blocked").isGreaterThan(100);
    assertThat(cutShort).hasValue(0);
  }

  @Test
  void aBlockedStartIsSkippedHoweverManyQueriesHaveIt() throws IOException {
    store(
        Stream.concat(
            numbered("spam %d", 2 * Descent.MAX_STEPS, 1000), numbered("spammer %d", 20, 0)));
    Blocklist blocklist = Blocklist.of(List.of("spam"));

    for (String typed : List.of("", "spam", "spam ", "spam 1")) {
      assertThat(top(typed, blocklist)).isEqualTo(allowed(typed, blocklist));
    }
    assertThat(cutShort).hasValue(0);
  }

  @Test
  void aLookupThatMeetsTooManyBlockedQueriesStopsAndStillShowsNone() throws IOException {
    store(
        Stream.concat(numbered("a%d spam", 2 * Descent.MAX_STEPS, 1000), numbered("b%d", 1000, 0)));

    assertThat(top("", Blocklist.of(List.of("spam"))))
        .extracting(BruteForce.Hit::query)
        .containsExactly("b1000");
    assertThat(cutShort).hasValue(1);
  }

  private static Stream<Entry> numbered(String form, int count, int lowestScore) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(number ->
            Entry.of(Query.of(form.formatted(number)), Score.of(1, lowestScore + number)));
  }

  private void store(Stream<Entry> entries) throws IOException {
    List<Entry> all = entries.toList();
    Trie trie =
        Trie.create(
            folder.resolve("trie-" + tries.size()),
            new Checkpoint(new UUID(0, 0), 0, Instant.EPOCH));
    tries.put(tries.size(), trie);
    trie.update(SITE, all);
    model.update(SITE, all);
  }

  private List<BruteForce.Hit> top(String typed, Blocklist blocklist) {
    var forest = new Forest(tries);
    return BruteForce.listOf(
        search.top(
            forest,
            forest.buckets(),
            SITE,
            Prefix.of(typed).key(),
            blocklist,
            cutShort::incrementAndGet));
  }

  private List<BruteForce.Hit> allowed(String typed, Blocklist blocklist) {
    return model.matches(SITE, typed).stream()
        .filter(hit -> !blocklist.blocks(Query.of(hit.query())))
        .limit(Hits.LIMIT)
        .toList();
  }
}
