package dev.waymark.common.web.connections;

import dev.waymark.common.failure.Overload;
import io.netty.channel.Channel;
import java.time.Duration;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpRequestDecoderSpec;

/// The connections to a public port. Together they may hold half of the heap.
///
/// Past that, those are closed on which the caller has made no progress for longest. Refusing new
/// ones would let whoever holds the old ones keep everybody out.
public final class Crowd {
  /// The name of the handler in each pipeline that fires an `IdleStateEvent` at silence.
  public static final String HANDLER = "guest";

  /// So much more is freed than is needed, so that not every new connection pays for a sort.
  private static final double SLACK = 0.02;

  private record Quiet(Guest guest, long nanos) {}

  private final Set<Guest> guests = ConcurrentHashMap.newKeySet();
  private final AtomicLong held = new AtomicLong();
  private final Duration idleTimeout;
  private final long budget;

  public Crowd(Duration idleTimeout) {
    this(idleTimeout, Runtime.getRuntime().maxMemory() / 2);
  }

  Crowd(Duration idleTimeout, long budget) {
    this.idleTimeout = idleTimeout;
    this.budget = budget;
  }

  /// Equips a new connection, whose pipeline has Reactor Netty's HTTP codec.
  public void admit(Channel channel, HttpRequestDecoderSpec limits) {
    channel
        .pipeline()
        .replace(NettyPipeline.HttpCodec, NettyPipeline.HttpCodec, CountedHeaders.codec(limits));
    channel.pipeline().addAfter(NettyPipeline.HttpCodec, HANDLER, new Guest(this, idleTimeout));
  }

  void enter(Guest guest) {
    guests.add(guest);
  }

  void leave(Guest guest, long bytes) {
    guests.remove(guest);
    held.addAndGet(-bytes);
  }

  /// Notes that a connection holds so many bytes more, or fewer.
  void charge(long bytes) {
    if (held.addAndGet(bytes) > budget && bytes > 0) {
      makeRoom();
    }
  }

  private synchronized void makeRoom() {
    if (held.get() <= budget) {
      return;
    }
    long now = System.nanoTime();
    Iterator<Quiet> quietest =
        guests.stream()
            .filter(Guest::isWaitedFor)
            .map(guest -> new Quiet(guest, now - guest.progressNanos()))
            .sorted(Comparator.comparingLong(Quiet::nanos).reversed())
            .iterator();
    while (held.get() > budget * (1 - SLACK) && quietest.hasNext()) {
      Overload.CONNECTIONS.count();
      quietest.next().guest().dismiss();
    }
  }
}
