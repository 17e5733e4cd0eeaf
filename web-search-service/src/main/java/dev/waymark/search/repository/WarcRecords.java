package dev.waymark.search.repository;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.search.content.Source;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcWriter;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// A [Source] as a WARC record that is gzipped by itself, so that it can be read without its file.
final class WarcRecords {
  /// These describe bytes that are no longer as they were sent, or a session.
  private static final Set<String> DROPPED =
      Set.of("content-encoding", "content-length", "transfer-encoding", "set-cookie");

  private static final Pattern NAME = Pattern.compile("[\\w-]+");
  private static final Pattern UNPRINTABLE = Pattern.compile("[^ -~]");
  private static final int BUFFER_BYTES = 16 << 10;

  private WarcRecords() {}

  static void write(Source source, Instant time, OutputStream file) throws IOException {
    // The library's own gzip is at the highest level, which takes longer than all else in a crawl.
    try (var gzip =
            new GZIPOutputStream(file, BUFFER_BYTES) {
              {
                def.setLevel(Deflater.BEST_SPEED);
              }
            };
        var writer = new WarcWriter(gzip)) {
      writer.write(
          switch (source) {
            case Source.Response response ->
                new WarcResponse.Builder(source.url().toString())
                    .date(time)
                    .body(messageOf(response))
                    .build();
            case Source.Document document ->
                new WarcResource.Builder(source.url().uri())
                    .date(time)
                    .body(MediaType.JSON, JsonMapper.shared().writeValueAsBytes(document.toJson()))
                    .build();
          });
    }
  }

  private static HttpResponse messageOf(Source.Response response) {
    var message = new HttpResponse.Builder(200, "OK").body(null, response.body());
    Headers headers = response.headers();
    for (int index = 0; index < headers.size(); index++) {
      String name = headers.name(index);
      if (NAME.matcher(name).matches() && !DROPPED.contains(name.toLowerCase(Locale.ROOT))) {
        message.addHeader(name, UNPRINTABLE.matcher(headers.value(index)).replaceAll(" "));
      }
    }
    return message.build();
  }

  static boolean isPrintable(String header) {
    return !UNPRINTABLE.matcher(header).find();
  }

  static Source read(byte[] member) throws IOException {
    // Read to its end first, where gzip has its checksum.
    try (var gzip = new GZIPInputStream(new ByteArrayInputStream(member), BUFFER_BYTES);
        var reader = new WarcReader(new ByteArrayInputStream(gzip.readAllBytes()))) {
      WarcRecord record = reader.next().orElseThrow(EOFException::new);
      if (!(record instanceof WarcResponse response)) {
        return Source.Document.of(record.body().stream().readAllBytes());
      }
      var headers = new Headers.Builder();
      response
          .http()
          .headers()
          .map()
          .forEach((name, values) -> values.forEach(value -> headers.add(name, value)));
      return new Source.Response(
          HttpUrl.get(requireNonNullElse(response.target(), "")),
          headers.build(),
          response.http().body().stream().readAllBytes());
    } catch (IllegalArgumentException | NoSuchElementException | JacksonException e) {
      throw new IOException("The record is not one that Waymark wrote", e);
    }
  }
}
