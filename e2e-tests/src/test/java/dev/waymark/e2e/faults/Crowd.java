package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/// Visitors of a site that has a [BulkFile] of each kind. They keep asking for something new, which
/// is what would fill a cache or a table that has no cap.
final class Crowd implements AutoCloseable {

  private static final Duration PAUSE = Duration.ofMillis(100);

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Map<Integer, LongAdder> statuses = new ConcurrentSkipListMap<>();
  private volatile boolean running = true;

  Crowd(Client visitor, OwnSite site, List<String> codes) {
    Client browser = visitor.with("User-Agent", Visits.BROWSER);
    Stream.<IntFunction<Answer>>of(
            n ->
                visitor.get(
                    site.at("/api/v1/suggest?q=" + BulkFile.wordOf(n).substring(0, 1 + n % 4))),
            n -> visitor.post(site.at("/api/v1/searches"), Map.of("q", BulkFile.wordOf(n))),
            n -> visitor.get(site.at("/api/v1/search?q=" + BulkFile.wordOf(n) + "+" + n)),
            n ->
                visitor.get(
                    site.at(
                        "/api/v1/business/search?radius=5&latitude=%s&longitude=%s"
                            .formatted(50 + n % 2003 / 1e3, 10 + n % 1999 / 1e3))),
            n ->
                browser
                    .with("Referer", "https://r" + n % 100 + ".example/")
                    .get("/url/" + codes.get(n % codes.size())),
            n -> browser.get("/url/unknown" + n),
            n -> visitor.get("/api/v1/suggest?site=unknown" + n),
            n ->
                browser.post(
                    "/api/v1/events?measurement_id=" + site.field("measurementId"),
                    Map.of(
                        "client_id",
                        "v" + n % 5000,
                        "events",
                        List.of(Map.of("name", "page_view")))))
        .forEach(request -> threads.execute(() -> repeat(request)));
  }

  private void repeat(IntFunction<Answer> request) {
    var random = new Random(Ordeal.SEED);
    while (running) {
      int status;
      try {
        status = request.apply(random.nextInt(Integer.MAX_VALUE)).status();
      } catch (UncheckedIOException _) {
        status = 0;
      }
      statuses.computeIfAbsent(status, _ -> new LongAdder()).increment();
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }

  /// How often each came; 0 stands for no answer.
  Map<Integer, LongAdder> statuses() {
    return statuses;
  }

  @Override
  public void close() {
    running = false;
    threads.close();
  }
}
