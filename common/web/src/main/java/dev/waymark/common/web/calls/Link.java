package dev.waymark.common.web.calls;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.netty.http.websocket.WebsocketInbound;

/// One end of a WebSocket that carries numbered messages, many to a frame.
///
/// A message is its number (8 bytes), its length (4) and its bytes. Nothing waits on a timer: a
/// frame leaves once the event loop has finished its current round of reads, so frames are single
/// messages when it is quiet and grow with the load.
final class Link {
  /// A message is far smaller, and a frame is closed once it passes [#FULL_FRAME_BYTES].
  static final int MAX_FRAME_BYTES = 16 << 20;

  /// Says that the service is stopping: it answers what it has been asked, and wants no more.
  static final long GOODBYE = -1;

  private static final int FULL_FRAME_BYTES = 64 << 10;
  private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

  @SuppressWarnings(
      "ArrayRecordComponent") // Never compared, and too short-lived to be worth a copy.
  record Message(long number, byte[] body) {}

  private List<Message> unsent = new ArrayList<>();
  private @Nullable Channel channel;

  /// Sends what has been waiting for the connection, and gives each frame that arrives on it.
  synchronized Flux<List<Message>> open(WebsocketInbound inbound) {
    Channel connected = channelOf(inbound);
    channel = connected;
    connected.eventLoop().execute(() -> flush(connected));
    return inbound.aggregateFrames(MAX_FRAME_BYTES).receive().map(Link::decode);
  }

  static Channel channelOf(WebsocketInbound inbound) {
    var found = new ArrayList<Channel>();
    inbound.withConnection(connection -> found.add(connection.channel()));
    return found.getFirst();
  }

  /// Any thread may call it.
  synchronized void send(long number, byte[] body) {
    unsent.add(new Message(number, body));
    Channel connected = channel;
    if (connected != null && unsent.size() == 1) {
      connected.eventLoop().execute(() -> flush(connected));
    }
  }

  private synchronized List<Message> takeUnsent() {
    List<Message> taken = unsent;
    unsent = new ArrayList<>();
    return taken;
  }

  @SuppressWarnings(
      "FutureReturnValueIgnored") // A write fails only with its connection, which both ends watch.
  private void flush(Channel connected) {
    List<Message> messages = takeUnsent();
    for (int from = 0, to = 0; from < messages.size(); from = to) {
      int size = 0;
      while (to < messages.size() && size < FULL_FRAME_BYTES) {
        size += HEADER_BYTES + messages.get(to++).body().length;
      }
      ByteBuf frame = connected.alloc().buffer(size);
      for (Message message : messages.subList(from, to)) {
        frame
            .writeLong(message.number())
            .writeInt(message.body().length)
            .writeBytes(message.body());
      }
      connected.write(new BinaryWebSocketFrame(frame));
    }
    connected.flush();
  }

  private static List<Message> decode(ByteBuf frame) {
    var messages = new ArrayList<Message>();
    while (frame.isReadable()) {
      long number = frame.readLong();
      messages.add(new Message(number, ByteBufUtil.getBytes(frame.readSlice(frame.readInt()))));
    }
    return messages;
  }
}
