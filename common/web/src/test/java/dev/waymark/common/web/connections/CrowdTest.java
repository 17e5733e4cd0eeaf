package dev.waymark.common.web.connections;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.HttpServerCodec;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

class CrowdTest {
  private static final String POST = "POST / HTTP/1.1\r\nContent-Length: 200000\r\n\r\n";

  /// Room for ten connections, but for the slack.
  private final Crowd crowd = new Crowd(Duration.ofMinutes(2), 680 << 10);

  @Test
  void theQuietestGivesWayUnlessItsRequestIsBeingAnswered() {
    EmbeddedChannel served = connect("GET / HTTP/1.1\r\n\r\n");
    EmbeddedChannel quietest = connect("GET / HT");
    List<EmbeddedChannel> others = Stream.generate(() -> connect("")).limit(8).toList();
    assertThat(quietest.isOpen()).isTrue();

    EmbeddedChannel newest = connect("");

    assertThat(quietest.isOpen()).isFalse();
    assertThat(Stream.concat(others.stream(), Stream.of(served, newest)))
        .allMatch(EmbeddedChannel::isOpen);
  }

  @Test
  void aBodyTakesRoomUntilItsConnectionEnds() {
    EmbeddedChannel first = connect(POST + "x".repeat(150_000));
    EmbeddedChannel second = connect(POST + "x".repeat(150_000));
    assertThat(first.isOpen()).isFalse();
    assertThat(second.isOpen()).isTrue();

    second.close().syncUninterruptibly();

    assertThat(Stream.generate(() -> connect("")).limit(10).toList())
        .allMatch(EmbeddedChannel::isOpen);
  }

  private EmbeddedChannel connect(String sent) {
    var channel = new EmbeddedChannel();
    channel.pipeline().addLast(NettyPipeline.HttpCodec, new HttpServerCodec());
    crowd.admit(channel, HttpServer.create().configuration().decoder());
    channel.writeInbound(Unpooled.copiedBuffer(sent, UTF_8));
    return channel;
  }
}
