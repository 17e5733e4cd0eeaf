package dev.waymark.gateway.door;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.gateway.api.Operation;
import dev.waymark.gateway.forwarding.LeanForwarder;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.io.ByteArrayOutputStream;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.HttpHandler;
import org.springframework.http.server.reactive.ReactorHttpHandlerAdapter;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import reactor.core.publisher.Mono;

/// Passes an admitted request on, the way its operation says.
@Component
final class Handover {
  private static final byte[] NO_BODY = {};

  private final LeanForwarder lean;
  private final CallerProofs proofs;
  private final Supplier<ReactorHttpHandlerAdapter> spring;

  Handover(LeanForwarder lean, CallerProofs proofs, ObjectProvider<HttpHandler> handler) {
    this.lean = lean;
    this.proofs = proofs;
    spring = SingletonSupplier.of(() -> new ReactorHttpHandlerAdapter(handler.getObject()))::obtain;
  }

  Mono<Void> forward(Visit visit, Operation operation, Caller caller) {
    String declaredLength = visit.header(HttpHeaderNames.CONTENT_LENGTH);
    if (declaredLength != null) {
      checkLength(Long.parseLong(declaredLength), operation);
    }
    if (operation.way() == Operation.Way.PROXIED) {
      visit
          .request
          .requestHeaders()
          .remove(HttpHeaderNames.AUTHORIZATION)
          .remove(HttpHeaderNames.COOKIE)
          .set(CallerProofs.HEADER, proofs.sign(caller));
      Tracing.propagate(visit);
      return spring.get().apply(visit.request, visit.response);
    }
    return operation.isRead()
        ? forward(visit, operation, caller, NO_BODY)
        : bodyOf(visit, operation).flatMap(body -> forward(visit, operation, caller, body));
  }

  private Mono<Void> forward(Visit visit, Operation operation, Caller caller, byte[] body) {
    var request = new LeanRequest(caller, visit.query, visit.header(HttpHeaderNames.ORIGIN), body);
    return Mono.fromFuture(lean.forward(operation, request), /* suppressCancel= */ true)
        .flatMap(visit::reply);
  }

  private static Mono<byte[]> bodyOf(Visit visit, Operation operation) {
    return visit
        .request
        .receive()
        .collect(
            ByteArrayOutputStream::new,
            (body, chunk) -> {
              checkLength((long) body.size() + chunk.readableBytes(), operation);
              body.writeBytes(ByteBufUtil.getBytes(chunk));
            })
        .map(ByteArrayOutputStream::toByteArray);
  }

  private static void checkLength(long length, Operation operation) {
    if (length > operation.maxBodyBytes()) {
      throw Problems.refusal(
          HttpStatus.CONTENT_TOO_LARGE,
          "The body is larger than the "
              + operation.maxBodyBytes()
              + " bytes that this endpoint accepts");
    }
  }
}
