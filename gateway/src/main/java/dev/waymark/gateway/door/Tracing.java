package dev.waymark.gateway.door;

import dev.waymark.common.web.problems.TraceHeaders;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/// Gives each request an id, and each proxied one a W3C trace context. A caller's own are kept if
/// they are well formed.
final class Tracing {
  private static final Pattern SANE_ID = Pattern.compile("[\\w.:-]{1,128}");
  private static final Pattern PARENT =
      Pattern.compile("00-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}");

  private Tracing() {}

  static void identify(Visit visit) {
    String given = visit.header(TraceHeaders.REQUEST_ID);
    visit.answerHeaders.set(
        TraceHeaders.REQUEST_ID,
        given != null && SANE_ID.matcher(given).matches() ? given : randomHex());
  }

  static void propagate(Visit visit) {
    var headers = visit.request.headers();
    headers.set(TraceHeaders.REQUEST_ID, visit.answerHeaders.get(TraceHeaders.REQUEST_ID));
    if (!PARENT.matcher(headers.get(TraceHeaders.PARENT, "")).matches()) {
      headers
          .set(TraceHeaders.PARENT, "00-" + randomHex() + randomHex() + "-" + randomHex() + "-00")
          .remove("tracestate");
    }
  }

  private static String randomHex() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }
}
