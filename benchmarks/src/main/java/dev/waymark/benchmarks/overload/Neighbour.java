package dev.waymark.benchmarks.overload;

import dev.waymark.benchmarks.load.Request;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/// Another site's visitors, who ask ten times a second whatever else goes on.
final class Neighbour implements AutoCloseable {

  private static final Duration INTERVAL = Duration.ofMillis(100);

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final LongAdder asked = new LongAdder();
  private final Histogram answeredNanos = new ConcurrentHistogram(3);

  @SuppressWarnings("FutureReturnValueIgnored") // What fails is missing from the answers.
  Neighbour(URI gateway, Supplier<Request> requests) {
    timer.scheduleAtFixedRate(
        () -> {
          Request request = requests.get();
          asked.increment();
          threads.submit(() -> {
            long start = System.nanoTime();
            if (request.exchangeWith(gateway).statusCode() < HttpURLConnection.HTTP_BAD_REQUEST) {
              answeredNanos.recordValue(System.nanoTime() - start);
            }
            return request;
          });
        },
        0,
        INTERVAL.toMillis(),
        TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    timer.close();
    threads.close();
  }

  @Override
  public String toString() {
    return "%d of %d, p50 %,.0f ms"
        .formatted(
            answeredNanos.getTotalCount(),
            asked.sum(),
            answeredNanos.getValueAtPercentile(50) / 1e6);
  }
}
