package dev.waymark.common.importing;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.file.FileTooLargeException;
import dev.waymark.common.importing.file.RejectedFileException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;

/// Says in HTTP's terms why an import failed, in the same way for a request and for a job.
final class Problems {
  private static final Logger log = LoggerFactory.getLogger(Problems.class);

  private Problems() {}

  /// Returns what to throw at the web layer.
  static RuntimeException translate(Throwable failure) {
    return switch (failure) {
      case RejectedFileException rejected -> {
        var problem = of(HttpStatus.UNPROCESSABLE_CONTENT, rejected.getMessage());
        problem.getBody().setProperty("errors", rejected.errors());
        yield problem;
      }
      case FileTooLargeException _ -> of(HttpStatus.CONTENT_TOO_LARGE, failure.getMessage());
      case UncheckedIOException unchecked -> translate(requireNonNull(unchecked.getCause()));
      case InterruptedException _,
          InterruptedIOException _,
          ClosedByInterruptException _,
          RejectedExecutionException _ ->
          interrupted();
      case IOException _ ->
          new UnavailableException(
              "The disk for imports is full or failing; try again later", failure);
      case RuntimeException unchecked -> unchecked;
      default -> new IllegalStateException(failure);
    };
  }

  /// Returns what to store for a job, where no web layer is at hand.
  static ProblemDetail describe(Throwable failure) {
    return switch (translate(failure)) {
      case ErrorResponseException response -> response.getBody();
      case InvalidInputException invalid ->
          of(HttpStatus.BAD_REQUEST, invalid.getMessage()).getBody();
      case UnavailableException outage ->
          of(HttpStatus.SERVICE_UNAVAILABLE, outage.getMessage()).getBody();
      case RuntimeException unexpected -> {
        log.error("An import failed unexpectedly", unexpected);
        yield of(HttpStatus.INTERNAL_SERVER_ERROR, "The import failed; the service's log says why")
            .getBody();
      }
    };
  }

  static UnavailableException interrupted() {
    return new UnavailableException(
        "The import was interrupted; send the same file again to resume it");
  }

  static ErrorResponseException siteDeleted() {
    return of(HttpStatus.NOT_FOUND, "The site was deleted during the import");
  }

  static ErrorResponseException of(HttpStatus status, @Nullable String detail) {
    return new ErrorResponseException(
        status, ProblemDetail.forStatusAndDetail(status, detail), null);
  }
}
