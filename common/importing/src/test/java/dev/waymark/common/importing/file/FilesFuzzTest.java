package dev.waymark.common.importing.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilesFuzzTest {
  private static final Column LATITUDE = Column.required("latitude");
  private static final List<Column> COLUMNS = List.of(Samples.QUERY, Samples.COUNT, Samples.DATE);

  @Test
  void dates() {
    Fuzz.of(
            "2027-01-05",
            "5 Jan 2027",
            "05.01.2027 23:59",
            "20270105",
            "January 5, 2027, 11:30 PM GMT-1",
            "1/2/2027",
            "2027-01-05T10:00:00.123+01:00",
            "2027-01-05 00:00:00 +0000 UTC")
        .upTo(RowLimit.USUAL_CHARACTERS)
        .check(text -> {
          WrittenDate written = DateScanner.scan(text);
          LocalDate day = written == null ? null : written.in(DateOrder.MDY);
          if (day != null) {
            assertThat(
                    written
                        .time()
                        .on(day, ZoneId.of("Europe/Madrid"))
                        .atOffset(ZoneOffset.UTC)
                        .getYear())
                .isBetween(-1, 10_000);
          }
          return day != null;
        });
  }

  @Test
  void numbers() {
    Fuzz.of("1,234.5", "-1 234", "12,34,567", "3.7e-05", ".5", "+1'234")
        .upTo(RowLimit.USUAL_CHARACTERS)
        .check(text -> {
          double number = Numbers.parse(text, DecimalMark.POINT);
          assertThat(
                  Double.isInfinite(number)
                      || Double.isInfinite(Numbers.parse(text, DecimalMark.COMMA)))
              .isFalse();
          return !Double.isNaN(number);
        });
  }

  @Test
  void anyTextIsGuardedInAWayThatCanBeUndone() {
    Fuzz.of("=1+1", "''-a;'@b", "a\n '\"+b\r=c")
        .upTo(RowLimit.USUAL_CHARACTERS)
        .trials(500)
        .check(text -> {
          assertThat(List.of(Formulas.guard(text), Formulas.preserve(text)))
              .map(Formulas::unguard)
              .containsOnly(text);
          return true;
        });
  }

  @Test
  void tablesAsText() {
    files(
            Fuzz.of(
                "query,count,date\ncafé,\"1,234\",2027-01-05\n\"two\nlines \"\"q\"\"\",0.5,13/01/2027\nTotal,1234.5,\n",
                "sep=;\r\nTitle\r\n\r\nDate;Search_Term;Count\r\n05.01.2027;a;1,5\r\n",
                "query\tcount\n5\" nails\t3\n",
                "{\"query\": \"a\", \"count\": 1.5, \"date\": \"2027-01-05\"}\n\n{\"query\": \"b\", \"more\": [{\"c\": 1}]}\n"))
        .check(text -> isRead(text.getBytes(UTF_8), COLUMNS));
  }

  @Test
  void tablesAsBytes() throws IOException {
    String table = "query,count\ncafé crème,12\n";
    files(
            Fuzz.ofBytes(
                table.getBytes(ISO_8859_1),
                ("\ufeff" + table).getBytes(UTF_16LE),
                Samples.gzip(table.getBytes(UTF_8))))
        .check(bytes -> isRead(Fuzz.bytesOf(bytes), COLUMNS));
  }

  @Test
  void geoJson() {
    files(
            Fuzz.of(
                """
                {"type": "FeatureCollection", "features": [
                {"id": 7, "geometry": {"type": "Point", "coordinates": [13.4, 52.5, 30]}, "properties": {"query": "a", "count": 2, "more": {"b": [1]}}},
                {"properties": {"query": "b"}, "geometry": {"coordinates": [1, 2]}}], "bbox": [0, 0]}
                """))
        .check(
            text -> isRead(text.getBytes(UTF_8), List.of(Samples.QUERY, Samples.COUNT, LATITUDE)));
  }

  private static Fuzz files(Fuzz fuzz) {
    return fuzz.refusingWith(RejectedFileException.class)
        .upTo(RowLimit.USUAL_CHARACTERS)
        .trials(400);
  }

  /// Both passes over a file must find the same rows.
  private static boolean isRead(byte[] content, List<Column> columns) throws IOException {
    try (Spool spool = Samples.spool(content)) {
      var file =
          ImportFile.open(
              spool,
              ReadOptions.NONE,
              columns,
              columns.contains(LATITUDE) ? null : JsonForm.PLAIN,
              Samples::readRow,
              RowLimit.USUAL);
      long accepted = file.validate(Samples.TODAY, _ -> {}).findings().accepted();
      assertThat(file.read(Samples.TODAY, 100, _ -> {}).batches().mapToLong(List::size).sum())
          .isEqualTo(accepted);
      return accepted > 0;
    }
  }
}
