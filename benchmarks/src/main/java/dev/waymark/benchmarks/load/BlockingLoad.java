package dev.waymark.benchmarks.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/// Works a server through its own blocking client, with a thread for each connection. It only goes
/// flat out.
public final class BlockingLoad implements Load {
  /// One connection.
  public interface Client extends AutoCloseable {
    /// Sends the next request, and reads all of its answer.
    void call() throws IOException;

    @Override
    void close() throws IOException;
  }

  private final Callable<Client> connector;

  public BlockingLoad(Callable<Client> connector) {
    this.connector = connector;
  }

  @Override
  public Result apply(Plan plan) throws IOException, InterruptedException {
    if (plan.rate().isPresent()) {
      throw new IllegalArgumentException("This side cannot keep a fixed rate");
    }
    var latencies = new ConcurrentHistogram(3);
    try (var threads = Executors.newCachedThreadPool()) {
      var clients = new ArrayList<Client>();
      for (Future<Client> client :
          threads.invokeAll(
              Collections.<Callable<Client>>nCopies(plan.connections(), this::connect))) {
        clients.add(client.get());
      }
      long start = System.nanoTime();
      long end = start + plan.duration().toNanos();
      long last = end;
      for (Future<Long> done :
          clients.stream()
              .map(client -> threads.submit(() -> work(client, end, latencies)))
              .toList()) {
        last = Math.max(last, done.get());
      }
      return Result.of(latencies, last - start);
    } catch (ExecutionException e) {
      throw new IOException("The load failed: " + e.getMessage(), e);
    }
  }

  /// A connection's first request is not timed, since PostgreSQL loads its extensions then.
  private Client connect() throws Exception {
    Client client = connector.call();
    client.call();
    return client;
  }

  /// Returns when the last answer came.
  private static long work(Client client, long end, Histogram latencies) throws IOException {
    try (client) {
      long now = System.nanoTime();
      while (now < end) {
        long sent = now;
        client.call();
        now = System.nanoTime();
        latencies.recordValue(now - sent);
      }
      return now;
    }
  }
}
