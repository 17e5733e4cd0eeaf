package dev.waymark.shortener.redirecting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.roles.InRole;
import java.util.HashMap;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// What a visitor gets in place of a redirect: a plain page for a person, and a problem detail for
/// a program. Neither repeats anything from the request, and neither may be cached.
@Component
@InRole("redirect")
final class DeadEnds {
  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <title>%1$s</title>
      <style>body { font: 1.1rem/1.5 system-ui, sans-serif; max-width: 32rem; margin: 20vh auto; padding: 0 1rem }</style>
      <main>
        <h1>%1$s</h1>
        <p>%2$s</p>
      </main>
      </html>
      """;

  private static final Map<String, String> PAGE_HEADERS =
      Map.of(
          "content-type",
          "text/html;charset=UTF-8",
          "content-security-policy",
          "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");

  private final JsonMapper json;

  DeadEnds(JsonMapper json) {
    this.json = json;
  }

  LeanAnswer unknown(LeanRequest request) {
    return of(Problems.refusal(HttpStatus.NOT_FOUND, "There is no such link"), request);
  }

  LeanAnswer gone(LeanRequest request) {
    return of(
        Problems.refusal(HttpStatus.GONE, "This link has expired, or has been used up or deleted"),
        request);
  }

  LeanAnswer of(Throwable failure, LeanRequest request) {
    LeanAnswer problem = LeanAnswer.of(Problems.of(failure), json);
    var headers = new HashMap<>(problem.headers());
    headers.put("cache-control", "no-store");
    if (!request.header("accept").contains(MediaType.TEXT_HTML_VALUE)) {
      return new LeanAnswer(problem.status(), headers, problem.body());
    }
    headers.putAll(PAGE_HEADERS);
    return new LeanAnswer(problem.status(), headers, pageFor(problem.status()).getBytes(UTF_8));
  }

  private static String pageFor(int status) {
    return switch (HttpStatus.valueOf(status)) {
      case NOT_FOUND ->
          PAGE.formatted(
              "There is no such link",
              "Check that it is complete. Capital and small letters differ.");
      case GONE ->
          PAGE.formatted(
              "This link no longer works",
              "It has expired, or has been used up or deleted. Whoever sent it may have a new one.");
      default ->
          PAGE.formatted("This link cannot be followed just now", "Please try again in a moment.");
    };
  }
}
