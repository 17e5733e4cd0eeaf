package dev.waymark.benchmarks.load;

import static java.util.stream.Collectors.toMap;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ManualIoEventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/// Carries out one [Plan] over HTTP/1.1, on the calling thread.
///
/// The thread polls and never sleeps, since a timer is too coarse to send on schedule. Every
/// request that falls due within the plan's duration is sent and awaited, however late.
final class Spell implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int SIGNIFICANT_DIGITS = 3;
  private static final int CONNECTING_AT_ONCE = 256;

  private final ManualIoEventLoop loop =
      new ManualIoEventLoop(Thread.currentThread(), NioIoHandler.newFactory());
  private final Queue<Connection> idle = new ArrayDeque<>();
  private final Map<Integer, Histogram> latencies = new HashMap<>();
  private final Plan plan;
  private final Supplier<byte[]> requests;
  private final IntPredicate isRightStatus;
  private long origin = System.nanoTime();
  private long lastEvent;
  private @Nullable Throwable failure;

  Spell(Plan plan, Supplier<byte[]> requests, IntPredicate isRightStatus) {
    this.isRightStatus = isRightStatus;
    this.plan = plan;
    this.requests = requests;
  }

  /// Like [#run], but a request that finds no free connection is left out, and latency counts from
  /// the sending. Latencies are given by status.
  Map<Integer, Result> flood(InetSocketAddress address) throws IOException {
    open(address);
    long end = plan.duration().toNanos();
    for (long index = 0; now() < end; poll()) {
      for (long now = now(); plan.dueNanos(index, now) <= now; index++) {
        if (!idle.isEmpty()) {
          idle.remove().send(now());
        }
      }
    }
    awaitAllIdle();
    long elapsed = now();
    return latencies.entrySet().stream()
        .collect(toMap(Map.Entry::getKey, status -> Result.of(status.getValue(), elapsed)));
  }

  private void open(InetSocketAddress address) throws IOException {
    for (int made = 1; made <= plan.connections(); made++) {
      connect(address);
      while (made - idle.size() > CONNECTING_AT_ONCE) {
        poll();
      }
    }
    awaitAllIdle();
    origin = System.nanoTime();
    lastEvent = 0;
  }

  Result run(InetSocketAddress address) throws IOException {
    open(address);
    long end = plan.duration().toNanos();
    long sent = 0;
    for (long due = 0; due < end; due = plan.dueNanos(sent, now())) {
      if (!idle.isEmpty() && due <= now()) {
        idle.remove().send(due);
        sent++;
      } else {
        poll();
      }
    }
    awaitAllIdle();
    var all = new Histogram(SIGNIFICANT_DIGITS);
    latencies.values().forEach(all::add);
    return Result.of(all, Math.max(end, now()));
  }

  private void connect(InetSocketAddress address) {
    new Bootstrap()
        .group(loop)
        .channel(NioSocketChannel.class)
        .handler(
            new ChannelInitializer<>() {
              @Override
              protected void initChannel(Channel channel) {
                var decoder =
                    new HttpResponseDecoder(new HttpDecoderConfig().setValidateHeaders(false));
                channel.pipeline().addLast(decoder, new Connection(channel));
              }
            })
        .connect(address)
        .addListener(attempt -> fail(attempt.cause()));
  }

  private void awaitAllIdle() throws IOException {
    while (idle.size() < plan.connections()) {
      poll();
    }
  }

  private void poll() throws IOException {
    loop.runNow();
    if (idle.size() < plan.connections() && now() - lastEvent > PATIENCE.toNanos()) {
      fail(new IOException("No answer came for %d s".formatted(PATIENCE.toSeconds())));
    }
    if (failure != null) {
      throw new IOException("The load failed: " + failure.getMessage(), failure);
    }
  }

  private void fail(@Nullable Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
  }

  private long now() {
    return System.nanoTime() - origin;
  }

  @Override
  public void close() {
    var stopped = loop.shutdownGracefully(0, 0, TimeUnit.SECONDS);
    while (!stopped.isDone()) {
      loop.runNow();
    }
  }

  private final class Connection extends SimpleChannelInboundHandler<HttpObject> {
    private final Channel channel;
    private long due;
    private int status;

    Connection(Channel channel) {
      this.channel = channel;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A void promise fails into exceptionCaught.
    void send(long dueNanos) {
      due = dueNanos;
      lastEvent = now();
      byte[] request = requests.get();
      channel.writeAndFlush(
          channel.alloc().directBuffer(request.length).writeBytes(request), channel.voidPromise());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
      fail(part.decoderResult().cause());
      if (part instanceof HttpResponse head) {
        status = head.status().code();
        if (!isRightStatus.test(status)) {
          fail(new IOException("A request was answered " + head.status()));
        }
      }
      if (part instanceof LastHttpContent) {
        lastEvent = now();
        latencies
            .computeIfAbsent(status, _ -> new Histogram(SIGNIFICANT_DIGITS))
            .recordValue(lastEvent - due);
        idle.add(this);
      }
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
      idle.add(this);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      fail(new IOException("The server closed a connection"));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      fail(cause);
    }
  }
}
