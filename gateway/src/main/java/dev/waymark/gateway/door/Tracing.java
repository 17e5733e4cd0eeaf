package dev.waymark.gateway.door;

import dev.waymark.common.tracing.Spans;
import dev.waymark.common.tracing.Trace;
import dev.waymark.common.web.problems.TraceHeaders;
import dev.waymark.gateway.api.Operation;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.micrometer.tracing.autoconfigure.TracingProperties;
import org.springframework.stereotype.Component;

/// Gives each request an id, chooses those that are traced, and passes both on.
///
/// The choice is a random draw. It cannot depend on a `traceparent`'s flag or, as is usual, on its
/// trace id, since a caller writes both. Only an admin's flag is obeyed.
@Component
final class Tracing {

  private static final Pattern SANE_ID = Pattern.compile("[\\w.:-]{1,128}");
  private static final int FLAGS_LENGTH = 2;

  /// A span's name until its operation is known, and so for a request that asks for none.
  private static final String UNKNOWN = "none";

  private final Spans spans;
  private final float share;

  Tracing(Spans spans, ObjectProvider<TracingProperties> settings) {
    this.spans = spans;
    share = spans.isOn() ? settings.getObject().getSampling().getProbability() : 0;
  }

  void begin(Visit visit) {
    String given = visit.header(TraceHeaders.REQUEST_ID);
    visit.answerHeaders.set(
        TraceHeaders.REQUEST_ID,
        given != null && SANE_ID.matcher(given).matches() ? given : randomHex());
    if (share > 0 && ThreadLocalRandom.current().nextFloat() < share) {
      visit.span = spans.begin(callersOf(visit), UNKNOWN);
    }
  }

  /// Traces an admin's request if it asks for that.
  void obey(Visit visit) {
    Trace callers = callersOf(visit);
    if (callers.isPresent() && !visit.span.isRecording() && isFlagged(callers.header())) {
      visit.span = spans.begin(callers, UNKNOWN);
    }
  }

  /// A proxied request that is not traced still has a trace id, the caller's if there is one, by
  /// which to find it in the logs.
  static void propagate(Visit visit) {
    Trace own = visit.span.trace();
    visit
        .request
        .headers()
        .set(TraceHeaders.REQUEST_ID, visit.answerHeaders.get(TraceHeaders.REQUEST_ID))
        .set(Trace.HEADER, own.isPresent() ? own.header() : unflagged(callersOf(visit)))
        .remove("tracestate");
  }

  static void end(Visit visit, int status) {
    if (visit.span.isRecording()) {
      Operation operation = visit.operation;
      if (operation != null) {
        visit
            .span
            .rename(operation.id())
            .tag("http.request.method", operation.method().name())
            .tag("http.route", operation.path());
      }
      visit.span.endWithStatus(status);
    }
  }

  private static Trace callersOf(Visit visit) {
    return Trace.parse(visit.header(Trace.HEADER));
  }

  private static boolean isFlagged(String header) {
    return (HexFormat.fromHexDigit(header.charAt(header.length() - 1)) & 1) == 1;
  }

  private static String unflagged(Trace callers) {
    return callers.isPresent()
        ? callers.header().substring(0, callers.header().length() - FLAGS_LENGTH) + "00"
        : "00-" + randomHex() + randomHex() + "-" + randomHex() + "-00";
  }

  private static String randomHex() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }
}
