package dev.waymark.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Site;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Steady reads and searches on one site. It knows every right answer, and keeps the wrong ones.
final class Traffic implements AutoCloseable {

  private static final String COUNTED = "0 counted";
  private static final int WORDS = 400;

  private final Site site;
  private final LocalDate startedOn = LocalDate.now(ZoneOffset.UTC);

  /// Best first. They start with a letter, and spread over all buckets.
  private final List<String> words;

  private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(3);
  private volatile boolean searching = true;
  private final Queue<Throwable> faults = new ConcurrentLinkedQueue<>();
  private final AtomicInteger reads = new AtomicInteger();
  private final AtomicInteger searches = new AtomicInteger();
  private final LongAccumulator slowestNanos = new LongAccumulator(Math::max, 0);
  private final Set<String> deleted = ConcurrentHashMap.newKeySet();

  Traffic(Site site) {
    this.site = site;
    var random = new Random(4);
    words = Stream.generate(() -> word(random)).distinct().limit(WORDS).toList();
    site.importQueries(
        IntStream.range(0, WORDS)
            .mapToObj(rank -> words.get(rank) + "," + (WORDS - rank))
            .toArray(String[]::new));
    every(5, () -> readWords(random));
    every(20, this::readWhatChanges);
    every(50, this::search);
  }

  /// Deletes a query, and from when it is gone holds every read to that.
  void delete(String query) {
    site.editor().delete(site.at("/api/v1/queries?q=" + Client.encode(query))).expect(204);
    await().atMost(Duration.ofSeconds(10)).until(() -> site.scores(query).isEmpty());
    deleted.add(query);
  }

  /// Waits for a hundred more reads, and checks all so far.
  void assertUnharmedBy(String event) {
    int enough = reads.get() + 100;
    await().atMost(Duration.ofSeconds(30)).until(() -> reads.get() > enough || !faults.isEmpty());
    IO.println(
        "%s: %d reads so far, the slowest since the last event %d ms"
            .formatted(event, reads.get(), slowestNanos.getThenReset() / 1_000_000));
    assertThat(faults).as(event).isEmpty();
  }

  /// Stops searching, and checks that each search has counted exactly once.
  void assertEverySearchCountedOnce() {
    searching = false;
    await()
        .atMost(Duration.ofMinutes(1))
        .during(Duration.ofSeconds(1))
        .untilAsserted(() ->
            assertThat(site.scores(COUNTED).get(COUNTED))
                .isBetween(searches.get() / decaySinceTheStart(), searches.doubleValue()));
    assertThat(faults).isEmpty();
  }

  private double decaySinceTheStart() {
    return LocalDate.now(ZoneOffset.UTC).equals(startedOn) ? 1 : 1.2001;
  }

  private void readWords(Random random) {
    String word = words.get(random.nextInt(WORDS));
    String prefix = word.substring(0, 1 + random.nextInt(word.length()));
    List<String> best = words.stream().filter(each -> each.startsWith(prefix)).limit(10).toList();
    // The gateway caches suggestions for a second, and scores not at all.
    assertThat(random.nextBoolean() ? site.suggest(prefix) : site.scores(prefix).keySet())
        .as(prefix)
        .containsExactlyElementsOf(best);
    reads.incrementAndGet();
  }

  private void readWhatChanges() {
    for (String query : List.copyOf(deleted)) {
      assertThat(site.scores(query)).isEmpty();
    }
    assertThat(site.scores(COUNTED).getOrDefault(COUNTED, 0.0))
        .isLessThanOrEqualTo(searches.doubleValue());
  }

  private void search() {
    if (searching) {
      site.search(COUNTED, "client " + searches.incrementAndGet());
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Failures go to the faults.
  private void every(int millis, Runnable request) {
    threads.scheduleWithFixedDelay(
        () -> {
          long start = System.nanoTime();
          try {
            request.run();
          } catch (AssertionError | RuntimeException e) {
            faults.add(e);
          }
          slowestNanos.accumulate(System.nanoTime() - start);
        },
        0,
        millis,
        TimeUnit.MILLISECONDS);
  }

  private static String word(Random random) {
    return random.ints(8, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
  }

  @Override
  public void close() {
    threads.close();
  }
}
