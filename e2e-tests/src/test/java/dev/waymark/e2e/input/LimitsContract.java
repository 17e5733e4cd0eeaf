package dev.waymark.e2e.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.waymark.e2e.importing.Dataset;
import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.support.ParquetFiles;
import dev.waymark.e2e.support.Site;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Input that is small to send, and would take far more memory or time than a service has.
@Timeout(value = 2, unit = TimeUnit.MINUTES)
abstract class LimitsContract {
  private static final int MEGABYTE = 1 << 20;

  /// In megabytes. More would be refused for how far it expands.
  private static final int ENDLESS = Boolean.getBoolean("waymark.slow") ? 90 : 3;

  private static final String FEATURES = "{\"features\": [{\"properties\": {";

  final Site site;

  LimitsContract(Site site) {
    this.site = site;
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "identity"})
  void fourGigabytesOfCompressedZerosAreRefusedEarly(String stated) {
    byte[] bomb = repeated("", "\0".repeat(MEGABYTE * 4), 1_024);
    var sender =
        new Site(site.name(), site.editor().with("Content-Encoding", stated), site.visitor());

    assertThat(Dataset.QUERIES.send(sender, bomb).problem(413)).contains("500 times");
    sender
        .editor()
        .with("Content-Type", "application/json")
        .upload(site.at("/url"), Arrays.copyOf(bomb, 100_000))
        .problem(400);
  }

  static Stream<Arguments> files() {
    String text = "x".repeat(MEGABYTE);
    String accents = "\u0301\u0323".repeat(60_000);
    return Stream.of(
        argumentSet(
            "an endless line", Dataset.LINKS, repeated("url\n", text, ENDLESS), "longer than"),
        argumentSet(
            "an endless quote",
            Dataset.QUERIES,
            repeated("query\n\"", "x\n".repeat(MEGABYTE / 2), ENDLESS),
            "longer than"),
        argumentSet(
            "an endless line of JSON",
            Dataset.DOCUMENTS,
            repeated("{\"url\": \"", text, Math.max(ENDLESS, 13)),
            "longer than"),
        argumentSet(
            "an endless property",
            Dataset.BUSINESSES,
            repeated(FEATURES + "\"name\": \"", text, ENDLESS),
            "maximum allowed (1000000"),
        argumentSet(
            "an endless name",
            Dataset.BUSINESSES,
            repeated(FEATURES + "\"", text, ENDLESS),
            "maximum allowed (1000"),
        argumentSet(
            "deep GeoJSON",
            Dataset.BUSINESSES,
            repeated(FEATURES + "\"a\": ", "[", 100),
            "nesting depth"),
        argumentSet(
            "a deep line", Dataset.EVENTS, repeated("{\"params\": ", "[", 100), "nesting depth"),
        argumentSet(
            "a line of empty objects",
            Dataset.EVENTS,
            repeated("{\"items\": [", "{},".repeat(1_000), 300),
            "Token count"),
        argumentSet(
            "many columns",
            Dataset.EVENTS,
            repeated("timestamp,client_id,event_name", ",a".repeat(1_000), 60),
            "1000 columns"),
        argumentSet(
            "a header of accents", Dataset.EVENTS, repeated("a", accents, 1), "lacks the column"),
        argumentSet(
            "a name of spaces",
            Dataset.BUSINESSES,
            repeated("name,lat,lon\na" + " ".repeat(900_000), "b,1,1", 1),
            "200 characters"),
        argumentSet(
            "many addresses",
            Dataset.LINKS,
            repeated("url,Custom Links\nhttps://shop.example/,", "/a ".repeat(1_000), 300),
            "at most 20"),
        argumentSet(
            "a huge row of Parquet",
            Dataset.EVENTS,
            ParquetFiles.of("select repeat('x', 20000000) as client_id"),
            "longer than"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void aFilePastALimitIsToldWhich(Dataset dataset, byte[] file, String reason) {
    assertThat(dataset.send(site, file).expect(422).body()).contains(reason);
  }

  @Test
  void parquetMayExpandNoMoreThanGzip() {
    byte[] file = ParquetFiles.of("select repeat('x', 20000) as client_id from range(10000)");

    assertThat(Dataset.EVENTS.send(site, file).problem(413)).contains("500 times");
  }

  @Test
  void aQueryOfAMillionAccentsIsSkipped() {
    assertThat(
            Dataset.QUERIES
                .send(site, repeated("query\na", "\u0301\u0323".repeat(1_000), 490))
                .expect(200)
                .body())
        .contains("longer than 50");
  }

  @Test
  void aNameInJsonIsLimited() {
    assertThat(
            site.visitor()
                .post(site.at("/api/v1/searches"), Map.of("x".repeat(2_000), 1))
                .problem(400))
        .contains("overlong");
  }

  @Test
  void aFormHasFewParts() {
    String id =
        site.editor()
            .post(
                site.at("/api/v1/business/add"), Map.of("name", "A", "latitude", 1, "longitude", 1))
            .expect(201)
            .json()
            .required("id")
            .asString();
    String part = "--edge\r\nContent-Disposition: form-data; name=\"a\"\r\n\r\nb\r\n";

    assertThat(
            site.editor()
                .with("Content-Type", "multipart/form-data; boundary=edge")
                .upload(
                    site.at("/api/v1/business/" + id + "/images"),
                    (part.repeat(1_000) + "--edge--\r\n").getBytes(UTF_8))
                .status())
        .isIn(400, 413);
  }

  /// As gzip, of which each piece is a member.
  static byte[] repeated(String start, String piece, int times) {
    var file = new ByteArrayOutputStream();
    file.writeBytes(Reply.gzip(start.getBytes(UTF_8)));
    Collections.nCopies(times, Reply.gzip(piece.getBytes(UTF_8))).forEach(file::writeBytes);
    return file.toByteArray();
  }
}
