package dev.waymark.common.importing;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.importing.file.FileTooLargeException;
import dev.waymark.common.importing.file.Spool;
import dev.waymark.common.web.problems.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.ErrorResponseException;
import reactor.core.publisher.Flux;

/// Spools the bodies of requests, within the limits on their size and their silence.
final class Uploads {
  private static final int PREFETCHED_BUFFERS = 16;

  private final Path directory;
  private final ImportSettings settings;

  Uploads(Path directory, ImportSettings settings) {
    this.directory = directory;
    this.settings = settings;
  }

  /// Refuses what the headers alone show to be wrong.
  void check(HttpHeaders headers) {
    if (headers.getContentLength() > settings.maxSize().toBytes()) {
      throw new FileTooLargeException(settings.maxSize().toBytes());
    }
    // A form's closing boundary would be read as one more row.
    String type =
        requireNonNullElse(headers.getFirst(HttpHeaders.CONTENT_TYPE), "").toLowerCase(Locale.ROOT);
    if (type.startsWith("multipart/") && type.contains("boundary=")) {
      throw Problems.refusal(
          HttpStatus.UNSUPPORTED_MEDIA_TYPE,
          "Send the file itself as the body, not a multipart form: curl --data-binary @FILE");
    }
  }

  Spool spool(ServerHttpRequest request) throws IOException {
    // Failures of the sender are made unchecked, so that an IOException always means the disk.
    Flux<DataBuffer> body =
        request.getBody().timeout(settings.uploadTimeout()).onErrorMap(Uploads::brokenOff);
    try (InputStream upload = DataBufferUtils.subscriberInputStream(body, PREFETCHED_BUFFERS)) {
      return Spool.of(upload, directory, settings.maxSize().toBytes());
    }
  }

  private static ErrorResponseException brokenOff(Throwable cause) {
    return Problems.refusal(
        cause instanceof TimeoutException ? HttpStatus.REQUEST_TIMEOUT : HttpStatus.BAD_REQUEST,
        "The upload stopped before its end, and nothing was imported");
  }
}
