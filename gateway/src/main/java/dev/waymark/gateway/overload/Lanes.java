package dev.waymark.gateway.overload;

import static java.util.stream.Collectors.toMap;

import dev.waymark.common.failure.Overload;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.ShortLinkPaths;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.gateway.api.Api;
import dev.waymark.gateway.api.Operation;
import io.netty.channel.EventLoopGroup;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.netty.resources.LoopResources;
import tools.jackson.databind.json.JsonMapper;

/// A [Lane] for each operation, so that a slow one holds up no other.
///
/// Redirects have none. A link's site is known only once it has been looked up, which is all their
/// work, and a cached link never waits behind those that must be loaded.
@Component
public final class Lanes {

  /// A proxied request holds a connection to its service, and a lean one only a place in a queue,
  /// which has 16,384. The requests from before a strain come on top of a lane's size.
  private static final int PROXIED_SIZE = 512;

  private static final int LEAN_SIZE = 12_000;

  /// Enough for any spike that clients back off from, and a small part of a core's time.
  private static final int REFUSALS_PER_CORE = 4000;

  private final Map<String, Lane> byOperation;
  private final Pace pace =
      new Pace(REFUSALS_PER_CORE * Runtime.getRuntime().availableProcessors(), System::nanoTime);
  private final Claims claims;

  /// Asked from an event loop, it gives that very one.
  private final EventLoopGroup ownLoop;

  /// Made once, since refusing must cost less than answering.
  private final LeanAnswer refusal;

  Lanes(Api api, LoopResources loops, Directory directory, JsonMapper json) {
    var delay = new OwnDelay(loops.onServer(LoopResources.DEFAULT_NATIVE));
    byOperation =
        api.operations().stream()
            .filter(operation -> !operation.path().startsWith(ShortLinkPaths.PREFIX))
            .collect(
                toMap(
                    Operation::id,
                    operation ->
                        new Lane(
                            operation.way() == Operation.Way.PROXIED ? PROXIED_SIZE : LEAN_SIZE,
                            System::nanoTime,
                            delay::nanos)));
    claims = new Claims(directory, json);
    ownLoop = loops.onClient(LoopResources.DEFAULT_NATIVE);
    refusal =
        LeanAnswer.of(
            Problems.of(
                new UnavailableException(
                    "Waymark has more of these requests than it can answer, and did nothing with this one")),
            json);
  }

  /// Null if the request is to get the [#refusal].
  ///
  /// @param target the path and the query string
  /// @param body as much of it as is at hand
  public @Nullable Place enter(Operation operation, String target, byte[] body) {
    Lane lane = byOperation.get(operation.id());
    Place place =
        lane == null ? Place.NONE : lane.enter(() -> claims.siteOf(operation, target, body));
    if (place == null) {
      Overload.REQUESTS.count();
    }
    return place;
  }

  /// It comes at once, unless so many are refused that they must keep a [Pace].
  public CompletableFuture<LeanAnswer> refusal() {
    long wait = pace.waitNanos();
    if (wait == 0) {
      return CompletableFuture.completedFuture(refusal);
    }
    var later = new CompletableFuture<LeanAnswer>();
    var _ = ownLoop.schedule(() -> later.complete(refusal), wait, TimeUnit.NANOSECONDS);
    return later;
  }
}
