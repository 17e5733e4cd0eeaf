package dev.waymark.gateway.door;

import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.Parameters;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.problems.TraceHeaders;
import dev.waymark.gateway.api.Operation;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// CORS. A site's origins may call its public endpoints, and no page of another origin may send a
/// key.
///
/// A request may name its site in its body, which a preflight lacks. So the rule is enforced on the
/// request itself, by whoever finds the site: they refuse with 403, and [FinalTouches] then takes
/// back the permission given here. Unlike a missing header alone, that also stops a page's writes.
@Component
final class CrossOrigin {
  private final Directory directory;

  CrossOrigin(Directory directory) {
    this.directory = directory;
  }

  static boolean isPreflight(Visit visit) {
    return visit.request.method().equals(HttpMethod.OPTIONS)
        && visit.header(HttpHeaderNames.ORIGIN) != null
        && visit.header(HttpHeaderNames.ACCESS_CONTROL_REQUEST_METHOD) != null;
  }

  /// Leaves `Origin` on the request only if it is still to be checked against the site.
  static void permit(Visit visit, Operation operation) {
    String origin = visit.header(HttpHeaderNames.ORIGIN);
    if (operation.isPublic()) {
      visit.answerHeaders.set(HttpHeaderNames.VARY, HttpHeaderNames.ORIGIN);
    }
    if (origin == null) {
      return;
    }
    if (!operation.isPublic() || origin.endsWith("://" + visit.header(HttpHeaderNames.HOST))) {
      visit.request.headers().remove(HttpHeaderNames.ORIGIN);
    } else {
      visit
          .answerHeaders
          .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN, origin)
          .set(
              HttpHeaderNames.ACCESS_CONTROL_EXPOSE_HEADERS,
              "Retry-After, " + TraceHeaders.REQUEST_ID);
    }
  }

  CompletableFuture<LeanAnswer> answerPreflight(Visit visit, Operation operation) {
    if (!operation.isPublic()) {
      throw Problems.refusal(
          HttpStatus.FORBIDDEN, "Pages of other origins may call only the public endpoints");
    }
    String site = new Parameters(visit.query).text("site");
    String origin = visit.header(HttpHeaderNames.ORIGIN);
    CompletableFuture<?> checked =
        site == null && !operation.isRead()
            ? CompletableFuture.completedFuture(visit)
            : directory.decide(entries -> entries.site(site).checkOrigin(origin));
    return checked.thenApply(_ -> {
      visit
          .answerHeaders
          .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_METHODS, operation.method().name())
          .set(
              HttpHeaderNames.ACCESS_CONTROL_ALLOW_HEADERS,
              "Content-Type, traceparent, tracestate, " + TraceHeaders.REQUEST_ID)
          .set(HttpHeaderNames.ACCESS_CONTROL_MAX_AGE, "7200");
      return LeanAnswer.empty(HttpStatus.NO_CONTENT, Map.of());
    });
  }
}
