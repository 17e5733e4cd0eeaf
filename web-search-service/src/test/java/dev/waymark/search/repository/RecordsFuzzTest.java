package dev.waymark.search.repository;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Content;
import dev.waymark.search.content.Source;
import dev.waymark.search.text.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;

class RecordsFuzzTest {
  private static final HttpUrl PAGE = HttpUrl.get("https://shop.example/tents");

  @Test
  void damagedLinksAreReadOrRefused() {
    Fuzz.ofBytes(
            PackedLinks.pack(
                List.of(
                    new Content.Link(PAGE, "Tents"),
                    new Content.Link(PAGE, ""),
                    new Content.Link(PAGE, "é".repeat(100)))))
        .refusingWith(EOFException.class)
        .check(packed -> {
          PackedLinks.visit(Fuzz.bytesOf(packed), (_, text) -> assertThat(text.isValid()).isTrue());
          return true;
        });
  }

  /// It is damaged before it is packed, or nothing would get past gzip's checksum.
  @Test
  void aDamagedRecordIsReadOrRefused() throws IOException {
    Fuzz.ofBytes(
            unpacked(
                new Source.Response(
                    PAGE,
                    Headers.of("Content-Type", "text/html", "ETag", "\"1\""),
                    "<p>Tents".getBytes(UTF_8))),
            unpacked(
                new Source.Document(PAGE, "Tents", "Dry", "", Language.ENGLISH, "{\"price\":1}")))
        .refusingWith(IOException.class)
        .check(record -> {
          var member = new ByteArrayOutputStream();
          try (var gzip = new GZIPOutputStream(member)) {
            gzip.write(Fuzz.bytesOf(record));
          }
          return WarcRecords.read(member.toByteArray()) != null;
        });
  }

  @Test
  void whateverAServerSendsIsReadBack() {
    Fuzz.of(
            "https://shop.example/a%20b?c=[d]\nContent-Type\ntext/html; charset=\"utf-8\"\n<p>Tents\r\n\r\n")
        .trials(1_000)
        .check(sent -> {
          String[] parts = sent.split("\n", 4);
          HttpUrl url = parts.length < 4 ? null : Addresses.parse(parts[0]);
          if (url == null) {
            return false;
          }
          Headers headers = new Headers.Builder().addLenient$okhttp(parts[1], parts[2]).build();
          byte[] body = parts[3].getBytes(UTF_8);

          var read =
              (Source.Response) WarcRecords.read(memberOf(new Source.Response(url, headers, body)));

          assertThat(read.url()).isEqualTo(url);
          assertThat(read.body()).isEqualTo(body);
          assertThat(
                  WarcRecords.read(memberOf(new Source.Document(url, "", "a", "", null, null)))
                      .url())
              .isEqualTo(url);
          return true;
        });
  }

  private static byte[] memberOf(Source source) throws IOException {
    var member = new ByteArrayOutputStream();
    WarcRecords.write(source, Instant.EPOCH, member);
    return member.toByteArray();
  }

  private static byte[] unpacked(Source source) throws IOException {
    try (var gzip = new GZIPInputStream(new ByteArrayInputStream(memberOf(source)))) {
      return gzip.readAllBytes();
    }
  }
}
