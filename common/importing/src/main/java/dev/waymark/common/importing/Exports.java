package dev.waymark.common.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.CsvExport;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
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

  private Exports() {}

  /// Writes a file.
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream target) throws IOException;
  }

  /// Streams rows in the form that an import reads.
  ///
  /// @param rows opened when the answer is sent, and closed afterwards; see [CsvExport#write]
  public static ResponseEntity<Flux<DataBuffer>> csv(
      String name,
      List<Column> columns,
      Supplier<Stream<? extends List<? extends @Nullable Object>>> rows) {
    return file(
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
  public static ResponseEntity<Flux<DataBuffer>> file(
      String name, MediaType type, Content content) {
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
        .body(Flux.from(body));
  }
}
