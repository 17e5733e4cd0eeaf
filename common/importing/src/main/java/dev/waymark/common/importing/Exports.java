package dev.waymark.common.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.CsvExport;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.core.io.buffer.DefaultDataBufferFactory;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import reactor.core.publisher.Flux;

/// Serves a service's export routes.
public final class Exports {
  private static final MediaType CSV = new MediaType("text", "csv", UTF_8);
  private static final int CHUNK_BYTES = 32 * 1024;

  /// Each holds a thread and a page of rows, for as long as its reader takes.
  private static final int MAX_PER_SITE = 8;

  private final Map<SiteId, Integer> running = new HashMap<>();

  Exports() {}

  /// Writes a file.
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream target) throws IOException;
  }

  /// Streams rows in the form that an import reads.
  ///
  /// @param rows opened when the answer is sent, and closed afterwards; see [CsvExport#write]
  public ResponseEntity<Flux<DataBuffer>> csv(
      SiteId site,
      String name,
      List<Column> columns,
      Supplier<Stream<? extends List<? extends @Nullable Object>>> rows) {
    return file(
        site,
        name + ".csv",
        CSV,
        target -> {
          try (var opened = rows.get()) {
            CsvExport.write(columns, opened, target);
          }
        });
  }

  /// Streams a file as fast as the caller takes it.
  ///
  /// If it fails once the answer has begun, the server breaks the connection, so that a partial
  /// file cannot pass for a whole one.
  public ResponseEntity<Flux<DataBuffer>> file(
      SiteId site, String name, MediaType type, Content content) {
    var body =
        DataBufferUtils.outputStreamPublisher(
            target -> {
              try {
                content.writeTo(target);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            },
            DefaultDataBufferFactory.sharedInstance,
            // Native code, such as DuckDB's, would pin one of the few that carry virtual threads.
            Thread.ofPlatform().daemon().name("export")::start,
            CHUNK_BYTES);
    return ResponseEntity.ok()
        .contentType(type)
        .headers(headers ->
            headers.setContentDisposition(ContentDisposition.attachment().filename(name).build()))
        .body(Flux.using(() -> begin(site), _ -> body, this::end));
  }

  private synchronized SiteId begin(SiteId site) {
    if (running.getOrDefault(site, 0) == MAX_PER_SITE) {
      throw Problems.tooMany(
          "The site has " + MAX_PER_SITE + " exports under way; try again when one has ended",
          Duration.ofSeconds(5));
    }
    running.merge(site, 1, Integer::sum);
    return site;
  }

  private synchronized void end(SiteId site) {
    running.computeIfPresent(site, (_, count) -> count == 1 ? null : count - 1);
  }
}
