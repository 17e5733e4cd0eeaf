package dev.waymark.gateway.door;

import dev.waymark.common.web.connections.Crowd;
import dev.waymark.gateway.callers.Callers;
import io.netty.channel.Channel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.net.InetSocketAddress;
import org.springframework.boot.reactor.netty.NettyReactiveWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;
import reactor.netty.http.HttpProtocol;
import reactor.netty.http.server.HttpRequestDecoderSpec;
import tools.jackson.databind.json.JsonMapper;

/// Gives each connection to the gateway's own port a [Doorway], and at shutdown waits for the
/// requests that those are answering.
@Component
final class Doorways
    implements WebServerFactoryCustomizer<NettyReactiveWebServerFactory>, SmartLifecycle {

  private final FrontDoor door;
  private final Callers callers;
  private final RequestMetrics metrics;
  private final FinalTouches finalTouches;
  private final Crowd crowd;
  private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
  private volatile boolean running;

  Doorways(
      FrontDoor door,
      Callers callers,
      RequestMetrics metrics,
      DoorSettings settings,
      JsonMapper json) {
    crowd = new Crowd(settings.idleTimeout());
    this.door = door;
    this.callers = callers;
    this.metrics = metrics;
    finalTouches = new FinalTouches(json);
  }

  /// HTTP/1.1 only, whatever the settings say: the streams of HTTP/2 would pass no doorway.
  @Override
  public void customize(NettyReactiveWebServerFactory factory) {
    factory.addServerCustomizers(server ->
        server
            .protocol(HttpProtocol.HTTP11)
            .doOnChannelInit((_, channel, _) -> equip(channel, server.configuration().decoder())));
  }

  private void equip(Channel channel, HttpRequestDecoderSpec limits) {
    crowd.admit(channel, limits);
    connections.add(channel);
    var peer = callers.peerAt(((InetSocketAddress) channel.remoteAddress()).getAddress());
    channel
        .pipeline()
        .addAfter(Crowd.HANDLER, "finalTouches", finalTouches)
        .addAfter("finalTouches", "doorway", new Doorway(door, metrics, peer));
  }

  /// Once the server has stopped listening, and before it is taken down.
  @Override
  public int getPhase() {
    return WebServerApplicationContext.GRACEFUL_SHUTDOWN_PHASE - 1;
  }

  @Override
  public void start() {
    running = true;
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public void stop() {
    stop(() -> {});
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The listener gets the outcome.
  public void stop(Runnable stopped) {
    running = false;
    connections.close().addListener(_ -> stopped.run());
  }
}
