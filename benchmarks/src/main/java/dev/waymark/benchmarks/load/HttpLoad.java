package dev.waymark.benchmarks.load;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// Sends requests over HTTP. Each spell goes on from where the last one ended, so that a warm-up
/// does not leave the measured requests in a cache.
public final class HttpLoad implements Load {
  private final InetSocketAddress address;
  private final Supplier<byte[]> requests;
  private final IntPredicate isRightStatus;
  private long sent;

  /// Cycles through a list, and takes any 2xx for an answer.
  public HttpLoad(URI server, Stream<Request> requests) {
    this(server, requests, status -> status / 100 == 2);
  }

  public HttpLoad(URI server, Stream<Request> requests, IntPredicate isRightStatus) {
    this(server, cycle(requests.map(request -> request.encodeFor(server)).toList()), isRightStatus);
  }

  /// For requests that must not come round again.
  public HttpLoad(URI server, Supplier<byte[]> requests, IntPredicate isRightStatus) {
    address = new InetSocketAddress(server.getHost(), server.getPort());
    this.requests = requests;
    this.isRightStatus = isRightStatus;
  }

  @Override
  public Result apply(Plan plan) throws IOException {
    try (var spell = new Spell(plan, this::nextRequest, isRightStatus)) {
      return spell.run(address);
    }
  }

  /// Offers the plan's rate, as far as its connections allow, and gives what came of it by status.
  /// It also takes 503 for an answer.
  public Map<Integer, Result> flood(Plan plan) throws IOException {
    try (var spell =
        new Spell(
            plan,
            this::nextRequest,
            isRightStatus.or(status -> status == HttpURLConnection.HTTP_UNAVAILABLE))) {
      return spell.flood(address);
    }
  }

  /// In all spells so far.
  public long sent() {
    return sent;
  }

  private byte[] nextRequest() {
    sent++;
    return requests.get();
  }

  private static Supplier<byte[]> cycle(List<byte[]> requests) {
    var next = new AtomicLong();
    return () -> requests.get((int) (next.getAndIncrement() % requests.size()));
  }
}
