package dev.waymark.benchmarks.load;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.stream.Stream;

/// Cycles through a list of requests. Each spell goes on from where the last one ended, so that a
/// warm-up does not leave the measured requests in a cache.
public final class HttpLoad implements Load {
  private final InetSocketAddress address;
  private final byte[][] requests;
  private int next;

  public HttpLoad(URI server, Stream<Request> requests) {
    address = new InetSocketAddress(server.getHost(), server.getPort());
    this.requests = requests.map(request -> request.encodeFor(server)).toArray(byte[][]::new);
  }

  @Override
  public Result apply(Plan plan) throws IOException {
    try (var spell = new Spell(plan, this::nextRequest)) {
      return spell.run(address);
    }
  }

  private byte[] nextRequest() {
    byte[] request = requests[next];
    next = (next + 1) % requests.length;
    return request;
  }
}
