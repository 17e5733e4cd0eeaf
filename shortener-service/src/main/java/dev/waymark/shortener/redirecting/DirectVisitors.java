package dev.waymark.shortener.redirecting;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.connections.Crowd;
import dev.waymark.common.web.directory.ShortLinkPaths;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.roles.InRole;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.reactor.netty.NettyReactiveWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;
import reactor.netty.http.HttpProtocol;

/// Lets visitors follow links at this service's own port, for a load balancer that sends a short
/// domain past the gateway. Redirects are public, so that gives away nothing but the rate limit.
@Component
@InRole("redirect")
final class DirectVisitors implements WebServerFactoryCustomizer<NettyReactiveWebServerFactory> {
  private final Crowd crowd = new Crowd(Duration.ofMinutes(2));
  private final FollowRoute route;
  private final DeadEnds deadEnds;
  private final CallerProofs proofs;

  DirectVisitors(FollowRoute route, DeadEnds deadEnds, CallerProofs proofs) {
    this.route = route;
    this.deadEnds = deadEnds;
    this.proofs = proofs;
  }

  @Override
  public void customize(NettyReactiveWebServerFactory factory) {
    factory.addServerCustomizers(server ->
        server
            .protocol(HttpProtocol.HTTP11)
            .doOnChannelInit((_, channel, _) -> {
              crowd.admit(channel, server.configuration().decoder());
              channel
                  .pipeline()
                  .addAfter(
                      Crowd.HANDLER,
                      "directConnection",
                      new DirectConnection(this::isFromGateway, this::answer));
            }));
  }

  private boolean isFromGateway(HttpRequest head) {
    return proofs.isGenuine(head.headers().get(CallerProofs.HEADER));
  }

  private CompletableFuture<LeanAnswer> answer(HttpRequest head) {
    var headers = new HashMap<String, String>();
    FollowRoute.HEADERS.forEach(name -> headers.put(name, head.headers().get(name, "")));
    var request =
        new LeanRequest(
            Caller.visitor(0),
            head.method().equals(HttpMethod.HEAD),
            head.uri(),
            headers,
            new byte[0]);
    if (head.decoderResult().isFailure()) {
      return completedFuture(
          deadEnds.of(new InvalidInputException("request", "is malformed or too long"), request));
    }
    return ShortLinkPaths.mayBeLink(head.method().name(), request.header("host"), head.uri())
        ? route.follow(request)
        : completedFuture(
            deadEnds.of(Problems.unauthorised("Requests must come through the gateway"), request));
  }
}
