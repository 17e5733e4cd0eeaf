package dev.waymark.common.web.connections;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateHandler;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/// One connection of a [Crowd]: what it may be holding, and when its caller last made progress.
///
/// Progress is a whole head, the end of a body, or a good part of one. So a caller who trickles
/// either is as silent as one who sends nothing.
final class Guest extends IdleStateHandler {
  private static final int PROGRESS_BYTES = 64 << 10;

  /// About what the largest head takes while it is read, or a small one with a small body.
  private static final int CONNECTION_BYTES = 64 << 10;

  private static final int SMALL_BODY_BYTES = 8 << 10;

  /// A larger body is a stream, of which neither the gateway nor a service holds more.
  private static final int LARGEST_WHOLE_BODY = 256 << 10;

  private final Crowd crowd;
  private ChannelHandlerContext context;
  private volatile long progressNanos = System.nanoTime();
  private volatile boolean waitedFor = true;
  private long bodyBytes;
  private int sinceProgress;
  private long charged;
  private boolean gone;

  @SuppressWarnings("NullAway.Init") // Netty calls handlerAdded before anything else.
  Guest(Crowd crowd, Duration idleTimeout) {
    super(0, 0, idleTimeout.toMillis(), TimeUnit.MILLISECONDS);
    this.crowd = crowd;
  }

  /// False while a whole request waits for its answer.
  boolean isWaitedFor() {
    return waitedFor;
  }

  long progressNanos() {
    return progressNanos;
  }

  /// Any thread may call it.
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if it fails.
  void dismiss() {
    leave();
    context.close();
  }

  @Override
  public void handlerAdded(ChannelHandlerContext added) throws Exception {
    context = added;
    super.handlerAdded(added);
    crowd.enter(this);
    hold(0);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext removed) throws Exception {
    leave();
    super.handlerRemoved(removed);
  }

  @Override
  public void channelRead(ChannelHandlerContext ignored, Object message) throws Exception {
    boolean isEnd = message instanceof LastHttpContent;
    waitedFor = !isEnd;
    if (message instanceof HttpContent part) {
      bodyBytes += part.content().readableBytes();
      sinceProgress += part.content().readableBytes();
      if (bodyBytes > SMALL_BODY_BYTES) {
        // A buffer grows by doubling.
        hold(2 * Math.min(bodyBytes, LARGEST_WHOLE_BODY));
      }
      if (!isEnd && sinceProgress < PROGRESS_BYTES) {
        context.fireChannelRead(message);
        return;
      }
    }
    sinceProgress = 0;
    progressNanos = System.nanoTime();
    super.channelRead(context, message);
  }

  @Override
  public void write(ChannelHandlerContext ignored, Object message, ChannelPromise promise)
      throws Exception {
    waitedFor = true;
    progressNanos = System.nanoTime();
    if (bodyBytes > SMALL_BODY_BYTES) {
      hold(0);
    }
    bodyBytes = 0;
    super.write(context, message, promise);
  }

  private void hold(long bytes) {
    crowd.charge(recharge(CONNECTION_BYTES + bytes));
  }

  /// Returns the difference.
  private synchronized long recharge(long bytes) {
    long before = charged;
    charged = gone ? 0 : bytes;
    return charged - before;
  }

  private synchronized void leave() {
    gone = true;
    crowd.leave(this, -recharge(0));
  }
}
