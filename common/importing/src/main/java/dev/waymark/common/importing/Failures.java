package dev.waymark.common.importing;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.file.FileTooLargeException;
import dev.waymark.common.importing.file.RejectedFileException;
import dev.waymark.common.web.problems.Problems;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import org.springframework.http.HttpStatus;

/// Turns the ways in which an import fails into failures that [Problems] can explain, so that a
/// waiting request and a job say the same.
final class Failures {
  private Failures() {}

  static RuntimeException translate(Throwable failure) {
    return switch (failure) {
      case ExecutionException _, UncheckedIOException _ ->
          translate(requireNonNull(failure.getCause()));
      case RejectedFileException rejected -> {
        var refusal =
            Problems.refusal(
                HttpStatus.UNPROCESSABLE_CONTENT, requireNonNull(rejected.getMessage()));
        refusal.getBody().setProperty("errors", rejected.errors());
        yield refusal;
      }
      case FileTooLargeException _ ->
          Problems.refusal(HttpStatus.CONTENT_TOO_LARGE, requireNonNull(failure.getMessage()));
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

  static UnavailableException interrupted() {
    return new UnavailableException(
        "The import was interrupted; send the same file again to resume it");
  }

  static RuntimeException siteDeleted() {
    return Problems.refusal(HttpStatus.NOT_FOUND, "The site was deleted during the import");
  }
}
