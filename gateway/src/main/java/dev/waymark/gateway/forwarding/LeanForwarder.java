package dev.waymark.gateway.forwarding;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.web.calls.Batcher;
import dev.waymark.common.web.calls.Instances;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.lean.Parameters;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.gateway.api.Api;
import dev.waymark.gateway.api.Operation;
import dev.waymark.gateway.overload.Lanes;
import dev.waymark.gateway.overload.Place;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// Takes the hot requests to their services, in batches.
@Component
public final class LeanForwarder {
  private record Channel(Instances instances, Map<URI, Batcher> batchers) {

    CompletableFuture<LeanAnswer> call(URI url, LeanRequest request) {
      return requireNonNull(batchers.get(url)).call(request.encode()).thenApply(LeanAnswer::decode);
    }
  }

  private final Map<String, Channel> channels = new HashMap<>();
  private final Directory directory;
  private final EdgeCache cache;
  private final Lanes lanes;
  private final JsonMapper json;

  /// Each operation has batches of its own, so that a slow one holds up no other.
  LeanForwarder(
      Api api,
      Upstreams upstreams,
      Directory directory,
      EdgeCache cache,
      Lanes lanes,
      ForwardingSettings settings,
      JsonMapper json) {
    this.directory = directory;
    this.cache = cache;
    this.lanes = lanes;
    this.json = json;
    for (Operation operation : api.operations()) {
      if (operation.way() != Operation.Way.PROXIED) {
        Instances instances = upstreams.of(operation);
        Duration timeout = requireNonNullElse(operation.timeout(), settings.leanTimeout());
        channels.put(
            operation.id(),
            new Channel(
                instances, instances.batchers(LeanRequest.batchPath(operation.id()), timeout)));
      }
    }
  }

  public CompletableFuture<LeanAnswer> forward(Operation operation, LeanRequest request) {
    if (operation.way() != Operation.Way.CACHED) {
      return call(operation, request);
    }
    // A cached answer never meets the service's own checks, so they are made here.
    String query = request.query();
    String siteName = new Parameters(query).text("site");
    return directory
        .decide(entries -> entries.site(siteName).checkOrigin(request.origin()))
        .thenCompose(site ->
            cache.answer(
                operation,
                site.id(),
                query,
                () ->
                    call(
                        operation,
                        new LeanRequest(
                                request.caller(), false, request.target(), Map.of(), request.body())
                            .within(request.trace()))));
  }

  private CompletableFuture<LeanAnswer> call(Operation operation, LeanRequest request) {
    Place place = lanes.enter(operation, request.target(), request.body());
    if (place == null) {
      return lanes.refusal();
    }
    Channel channel = requireNonNull(channels.get(operation.id()));
    Function<URI, CompletableFuture<LeanAnswer>> call = url -> channel.call(url, request);
    return (operation.isRead()
            ? channel
                .instances()
                .read(call, url -> channel.call(url, request.asRepeat()), LeanAnswer::isOutage)
            : channel.instances().write(call))
        .handle((answer, failure) -> {
          place.leave();
          return failure == null
              ? answer
              : LeanAnswer.of(Problems.of(Upstreams.outage(operation, failure)), json);
        });
  }
}
