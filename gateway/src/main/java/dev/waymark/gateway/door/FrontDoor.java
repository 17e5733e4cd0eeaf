package dev.waymark.gateway.door;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.gateway.api.Operation;
import dev.waymark.gateway.callers.Callers;
import dev.waymark.gateway.forwarding.LeanForwarder;
import dev.waymark.gateway.limits.RateLimits;
import dev.waymark.gateway.overload.Lanes;
import dev.waymark.gateway.overload.Place;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpUtil;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;
import tools.jackson.databind.json.JsonMapper;

/// What every request must pass, whichever way it then takes: its operation, its origin, its key
/// and its rate limit. No future that it returns fails: a refusal is an answer.
@Component
final class FrontDoor {
  private final Signposts signposts;
  private final Callers callers;
  private final RateLimits limits;
  private final CrossOrigin crossOrigin;
  private final CallerProofs proofs;
  private final LeanForwarder lean;
  private final Lanes lanes;
  private final Tracing tracing;
  private final JsonMapper json;

  FrontDoor(
      Signposts signposts,
      Callers callers,
      RateLimits limits,
      CrossOrigin crossOrigin,
      CallerProofs proofs,
      LeanForwarder lean,
      Lanes lanes,
      Tracing tracing,
      JsonMapper json) {
    this.signposts = signposts;
    this.callers = callers;
    this.limits = limits;
    this.crossOrigin = crossOrigin;
    this.proofs = proofs;
    this.lean = lean;
    this.lanes = lanes;
    this.tracing = tracing;
    this.json = json;
  }

  CompletableFuture<Admission> admit(Visit visit) {
    long client = visit.peer.clientOf(visit.request.headers());
    tracing.begin(visit);
    return CompletableFuture.completedFuture(visit)
        .thenCompose(_ -> decide(visit, client))
        .exceptionally(failure -> new Admission.Answered(refuse(failure)));
  }

  CompletableFuture<LeanAnswer> forward(Visit visit, Admission.Admitted admitted, byte[] body) {
    return CompletableFuture.completedFuture(
            visit.toLean(admitted.operation(), admitted.caller(), body))
        .thenCompose(request -> lean.forward(admitted.operation(), request))
        .exceptionally(this::refuse);
  }

  /// Gives a proxied request its place, or returns false if it must be told [#overloaded].
  boolean queue(Visit visit, Operation operation) {
    Place place = lanes.enter(operation, visit.target, new byte[0]);
    if (place != null) {
      visit.place = place;
    }
    return place != null;
  }

  CompletableFuture<LeanAnswer> overloaded() {
    return lanes.refusal();
  }

  LeanAnswer refuse(Throwable failure) {
    return LeanAnswer.of(Problems.of(failure), json);
  }

  private CompletableFuture<Admission> decide(Visit visit, long client) {
    String method =
        CrossOrigin.isPreflight(visit)
            ? requireNonNull(visit.header(HttpHeaderNames.ACCESS_CONTROL_REQUEST_METHOD))
            : visit.request.method().name();
    try {
      return decide(visit, client, signposts.find(method, visit));
    } catch (ErrorResponseException | InvalidInputException noSuchThing) {
      return identify(visit, client)
          .thenCompose(caller ->
              signposts
                  .findAfresh(visit, noSuchThing)
                  .thenApply(link -> letIn(visit, link, caller)));
    }
  }

  private CompletableFuture<Admission> decide(Visit visit, long client, Operation operation) {
    boolean preflight = CrossOrigin.isPreflight(visit);
    visit.operation = operation;
    CrossOrigin.permit(visit, operation);
    CompletableFuture<Caller> identified = identify(visit, client);
    return preflight
        ? identified
            .thenCompose(_ -> crossOrigin.answerPreflight(visit, operation))
            .thenApply(Admission.Answered::new)
        : identified.thenApply(caller -> letIn(visit, operation, caller));
  }

  /// Charges the request to its key or, if it has no valid one, to its client.
  private CompletableFuture<Caller> identify(Visit visit, long client) {
    return callers
        .keyOf(visit.request.headers())
        .handle((key, refusal) -> {
          if (refusal != null || key.isEmpty()) {
            limits.chargeClient(client);
            if (refusal != null) {
              throw new CompletionException(refusal);
            }
            return Caller.visitor(client);
          }
          if (key.get().holder().admin()) {
            tracing.obey(visit);
          } else {
            limits.chargeKey(key.get().hash());
          }
          return Caller.user(key.get().holder().id(), client);
        });
  }

  private Admission letIn(Visit visit, Operation operation, Caller caller) {
    if (caller.kind() == Caller.Kind.USER) {
      visit.answerHeaders.set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
    } else if (!operation.isPublic()) {
      throw Problems.keyRequired();
    }
    SmallBody.checkLength(HttpUtil.getContentLength(visit.request, 0L), operation);
    var admitted = new Admission.Admitted(operation, caller);
    if (admitted.isProxied()) {
      prepareForService(visit, caller);
    }
    return admitted;
  }

  /// An operation has one kind of answer. Left to itself, a service would refuse an `Accept` that
  /// asks for another only after making the change.
  private void prepareForService(Visit visit, Caller caller) {
    if (visit.header(HttpHeaderNames.HOST) == null) {
      throw new InvalidInputException("Host", "is a header that this request needs");
    }
    visit
        .request
        .headers()
        .remove(HttpHeaderNames.AUTHORIZATION)
        .remove(HttpHeaderNames.COOKIE)
        .remove(HttpHeaderNames.ACCEPT)
        .remove(HttpHeaderNames.UPGRADE)
        .set(CallerProofs.HEADER, proofs.sign(caller));
    Tracing.propagate(visit);
  }
}
