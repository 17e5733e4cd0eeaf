package dev.waymark.common.web.lean;

import dev.waymark.common.tracing.Span;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.web.calls.BatchRoute;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.problems.Problems;
import io.opentelemetry.api.trace.SpanKind;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.reactor.netty.NettyRouteProvider;
import reactor.netty.http.server.HttpServerRoutes;
import tools.jackson.databind.json.JsonMapper;

/// Serves each [LeanRoute] of this service as a [BatchRoute].
public final class LeanRoutes implements NettyRouteProvider {
  private final List<BatchRoute> routes;
  private final Spans spans;
  private final JsonMapper json;

  LeanRoutes(
      ObjectProvider<LeanRoute> declared,
      ObjectProvider<Directory> directory,
      CallerProofs proofs,
      Spans spans,
      JsonMapper json) {
    this.spans = spans;
    this.json = json;
    routes =
        declared.stream()
            .map(route ->
                new BatchRoute(
                    LeanRequest.batchPath(route.operationId()),
                    proofs,
                    handlerOf(route, directory.getObject())))
            .toList();
  }

  @Override
  public HttpServerRoutes apply(HttpServerRoutes server) {
    routes.forEach(route -> route.apply(server));
    return server;
  }

  private BatchRoute.Handler handlerOf(LeanRoute route, Directory directory) {
    return batch -> batch.stream().map(request -> answer(route, request, directory)).toList();
  }

  private CompletableFuture<byte[]> answer(LeanRoute route, byte[] bytes, Directory directory) {
    LeanRequest request = LeanRequest.decode(bytes);
    Span span = spans.follow(request.trace(), route.operationId(), SpanKind.SERVER);
    return CompletableFuture.completedFuture(request.within(span.trace()))
        .thenCompose(traced -> route.answer(new LeanCall(traced, route.role(), directory, json)))
        .handle((answer, failure) -> {
          LeanAnswer given = failure == null ? answer : LeanAnswer.of(Problems.of(failure), json);
          span.endWithStatus(given.status());
          return given.encode();
        });
  }
}
