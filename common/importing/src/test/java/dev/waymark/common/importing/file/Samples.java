package dev.waymark.common.importing.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/// Reads files of queries the way an import does, with no server.
final class Samples {
  static final LocalDate TODAY = LocalDate.of(2027, 3, 1);
  static final Column QUERY = Column.required("query", "search term");
  static final Column COUNT = Column.optional("count");
  static final Column DATE = Column.optional("date");
  static final List<Column> COLUMNS = List.of(QUERY, COUNT, DATE);

  private Samples() {}

  record Query(String text, double count, LocalDate date) {
    Query(String text, double count, String date) {
      this(text, count, LocalDate.parse(date));
    }
  }

  record Outcome(List<Numbered<Query>> rows, Findings findings, String interpretation) {
    List<Query> values() {
      return rows.stream().map(Numbered::value).toList();
    }

    List<String> texts() {
      return values().stream().map(Query::text).toList();
    }

    List<Double> counts() {
      return values().stream().map(Query::count).toList();
    }

    List<String> dates() {
      return values().stream().map(query -> query.date().toString()).toList();
    }
  }

  static Query readRow(Row row) {
    return new Query(row.text(QUERY), row.count(COUNT, 1), row.date(DATE, row.today()));
  }

  static Spool spool(byte[] content) throws IOException {
    return Spool.of(
        new ByteArrayInputStream(content), Path.of(System.getProperty("java.io.tmpdir")), 1 << 24);
  }

  static Outcome readSkippingInvalid(byte[] content, ReadOptions options, RowReader<Query> reader) {
    try (Spool spool = spool(content)) {
      var file = ImportFile.open(spool, options, COLUMNS, null, reader, RowLimit.USUAL);
      Validation validation = file.validate(TODAY, _ -> {});
      ImportFile.Reading<Query> reading = file.read(TODAY, 100, _ -> {});
      List<Numbered<Query>> rows = reading.batches().flatMap(List::stream).toList();
      Findings findings = reading.findings();
      assertThat(findings.warnings()).isEqualTo(validation.findings().warnings());
      assertThat(rows).hasSize((int) validation.findings().accepted());
      return new Outcome(rows, findings, validation.interpretation());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Outcome read(byte[] content, ReadOptions options) {
    Outcome outcome = readSkippingInvalid(content, options, Samples::readRow);
    outcome.findings().requireAllValid();
    return outcome;
  }

  static Outcome read(String content, ReadOptions options) {
    return read(content.getBytes(UTF_8), options);
  }

  static Outcome read(String content) {
    return read(content, ReadOptions.NONE);
  }

  static List<RowError> errorsOf(byte[] content, ReadOptions options) {
    var rejection = catchThrowableOfType(RejectedFileException.class, () -> read(content, options));
    assertThat(rejection).as("the file's rejection").isNotNull();
    return rejection.errors();
  }

  static List<RowError> errorsOf(String content) {
    return errorsOf(content.getBytes(UTF_8), ReadOptions.NONE);
  }

  static void assertOnlyError(List<RowError> errors, long line, String... words) {
    assertThat(errors).extracting(RowError::line).containsExactly(line);
    assertThat(errors.getFirst().reason()).contains(words);
  }

  static byte[] gzip(byte[] content) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(bytes)) {
      gzip.write(content);
    }
    return bytes.toByteArray();
  }
}
