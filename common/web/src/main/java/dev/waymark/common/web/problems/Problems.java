package dev.waymark.common.web.problems;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.failure.UnavailableException;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponse;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.reactive.resource.NoResourceFoundException;
import org.springframework.web.server.ContentTooLargeException;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.server.ServerWebInputException;
import reactor.netty.channel.AbortedException;

/// Decides what a caller is told about a failure.
public final class Problems {
  private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

  private Problems() {}

  public static ErrorResponseException refusal(HttpStatus status, String detail) {
    return new ErrorResponseException(
        status, ProblemDetail.forStatusAndDetail(status, detail), null);
  }

  public static ErrorResponseException unauthorised(String detail) {
    ErrorResponseException refusal = refusal(HttpStatus.UNAUTHORIZED, detail);
    refusal.getHeaders().set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
    return refusal;
  }

  public static ErrorResponseException tooMany(String detail, Duration wait) {
    ErrorResponseException refusal = refusal(HttpStatus.TOO_MANY_REQUESTS, detail);
    refusal
        .getHeaders()
        .set(HttpHeaders.RETRY_AFTER, Long.toString(wait.plusSeconds(1).minusNanos(1).toSeconds()));
    return refusal;
  }

  public static ErrorResponseException nothingHere() {
    return refusal(HttpStatus.NOT_FOUND, "There is nothing at this path");
  }

  public static ErrorResponseException keyRequired() {
    return unauthorised("This needs a key, in the header Authorization: Bearer KEY");
  }

  /// A failure of no known kind is a fault of ours: it is logged, and the caller learns nothing.
  public static ErrorResponse of(Throwable failure) {
    return switch (failure) {
      case CompletionException wrapper when wrapper.getCause() != null ->
          of(requireNonNull(wrapper.getCause()));
      case InvalidInputException invalid -> {
        var refusal = refusal(HttpStatus.BAD_REQUEST, requireNonNull(invalid.getMessage()));
        refusal.getBody().setProperty("field", invalid.field());
        yield refusal;
      }
      case UnavailableException outage -> {
        LOG.debug("Refused a request during an outage", outage);
        var refusal = refusal(HttpStatus.SERVICE_UNAVAILABLE, requireNonNull(outage.getMessage()));
        refusal.getHeaders().set(HttpHeaders.RETRY_AFTER, "1");
        yield refusal;
      }
      case AbortedException hungUp ->
          of(new UnavailableException("A connection was closed midway", hungUp));
      case ServerWebInputException unreadable -> of(InputFaults.explain(unreadable));
      case ContentTooLargeException _, DataBufferLimitException _ ->
          refusal(HttpStatus.CONTENT_TOO_LARGE, "The body is larger than this endpoint accepts");
      case ResponseStatusException unread
          when unread.getStatusCode() == HttpStatus.UNSUPPORTED_MEDIA_TYPE ->
          refusal(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "Content-Type must be application/json");
      case ResponseStatusException unknown
          when unknown instanceof NoResourceFoundException
              || (unknown.getStatusCode() == HttpStatus.NOT_FOUND && unknown.getReason() == null) ->
          nothingHere();
      case ErrorResponse response -> response;
      default -> {
        LOG.error("A request failed", failure);
        yield refusal(HttpStatus.INTERNAL_SERVER_ERROR, "Waymark failed; its log has the cause");
      }
    };
  }
}
