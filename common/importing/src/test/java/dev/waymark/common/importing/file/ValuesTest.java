package dev.waymark.common.importing.file;

import static dev.waymark.common.importing.file.Samples.assertOnlyError;
import static dev.waymark.common.importing.file.Samples.errorsOf;
import static dev.waymark.common.importing.file.Samples.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  private static final ReadOptions DAY_FIRST = new ReadOptions(DateOrder.DMY, null, null);
  private static final ReadOptions MONTH_FIRST = new ReadOptions(DateOrder.MDY, null, null);
  private static final ReadOptions DECIMAL_COMMA = new ReadOptions(null, DecimalMark.COMMA, null);

  private static String file(String column, char separator, String... cells) {
    return Stream.of(cells)
        .map(cell -> "q" + separator + '"' + cell + "\"\n")
        .collect(Collectors.joining("", "query" + separator + column + "\n", ""));
  }

  private static String dates(String... cells) {
    return file("date", ',', cells);
  }

  private static String counts(String... cells) {
    return file("count", ',', cells);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-01-05",
        "2027/1/5",
        "5 Jan 2027",
        "05.01.2027",
        "5. 1. 2027",
        "20270105",
        "05-JAN-2027",
        "January 5, 2027",
        "2027-01-05 23:59",
        "2027-01-05T10:00:00.123Z",
        "2027-01-06T00:30:00+01:00",
        "2027-01-04 22:00:00 -0500",
        "Jan 4, 2027, 11:30 PM GMT-1",
        "2027-01-05 00:00:00 UTC"
      })
  void datesAreReadHoweverTheyAreSpelled(String cell) {
    assertThat(read(dates(cell)).dates()).containsExactly("2027-01-05");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-02-29",
        "13/13/2027",
        "1/5/27",
        "46392",
        "2027",
        "2027-01",
        "2027-01-055",
        "5 Ja 2027",
        "2027-01-05T25:00",
        "2027-01-05 10:00 PST",
        "soon"
      })
  void whatIsNoDateIsRejected(String cell) {
    assertOnlyError(errorsOf(dates(cell)), 2, "date \"" + cell + "\" is not a date");
  }

  @Test
  void anUnsettledDateNamesTheAmbiguityAndTheOption() {
    assertOnlyError(
        errorsOf(dates("2027-01-20", "03/03/2027", "01/02/2027")),
        4,
        "01/02/2027",
        "ambiguous",
        "dateOrder=dmy",
        "dateOrder=mdy");
  }

  @Test
  void evidenceAnywhereInTheFileSettlesTheDateOrder() {
    assertThat(read(dates("01/02/2027", "13/01/2027")).dates())
        .containsExactly("2027-02-01", "2027-01-13");
    assertThat(read(dates("01/02/2027", "1/13/2027")).dates())
        .containsExactly("2027-01-02", "2027-01-13");
    assertThat(read(dates("1/13/2027", "01/02/2027", "01.02.2027")).dates())
        .containsExactly("2027-01-13", "2027-01-02", "2027-02-01");
  }

  @Test
  void rowsJudgedBeforeTheEvidenceAreJudgedAgain() {
    RowReader<Samples.Query> noFuture =
        row -> {
          Samples.Query query = Samples.readRow(row);
          if (query.date().isAfter(row.today())) {
            row.reject(Samples.DATE, "is in the future");
          }
          return query;
        };
    byte[] file = dates("01/12/2027", "01/13/2027").getBytes(UTF_8);
    assertThat(Samples.readSkippingInvalid(file, ReadOptions.NONE, noFuture).dates())
        .containsExactly("2027-01-12", "2027-01-13");
  }

  @Test
  void conflictingEvidenceSettlesNothing() {
    assertOnlyError(
        errorsOf(dates("13/01/2027", "01/02/2027", "01/13/2027")),
        3,
        "line 2",
        "line 4",
        "dateOrder");
    assertOnlyError(errorsOf(counts("1,5", "1,234", "1.5")), 3, "line 2", "line 4", "decimalMark");
  }

  @Test
  void anOptionSettlesTheFileAndRejectsWhatContradictsIt() {
    assertThat(read(dates("01/02/2027"), DAY_FIRST).dates()).containsExactly("2027-02-01");
    assertThat(read(dates("01/02/2027", "01.02.2027"), MONTH_FIRST).dates())
        .containsOnly("2027-01-02");
    assertThat(read(counts("1,234", "1.234"), DECIMAL_COMMA).counts())
        .containsExactly(1.234, 1234.0);
    assertOnlyError(
        errorsOf(dates("13/01/2027").getBytes(UTF_8), MONTH_FIRST),
        2,
        "does not fit dateOrder=mdy");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1,234 | 1234
          1 234 | 1234
          1\u00a0234,5 | 1234.5
          1'234.5 | 1234.5
          1.234.567 | 1234567
          12,34,567 | 1234567
          1.234,5 | 1234.5
          0,125 | 0.125
          1234,567 | 1234.567
          1.234 | 1.234
          .5 | 0.5
          3.7e-05 | 0.000037
          1,234E+3 | 1234
          −5 | -5
          １２ | 12
          26548583149 | 26548583149
          """)
  void numbersAreReadHoweverTheyAreSpelled(String cell, double value) {
    assertThat(read(counts(cell)).counts()).containsExactly(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NaN",
        "Infinity",
        "1e999",
        "1e",
        "-",
        ".",
        "0x10",
        "5d",
        "1,2,3",
        "1 23",
        "1,234 567.8",
        "about 5",
        "#DIV/0!"
      })
  void whatIsNoNumberIsRejected(String cell) {
    assertOnlyError(errorsOf(counts(cell)), 2, "is not a number");
  }

  @Test
  void evidenceAnywhereInTheFileSettlesTheDecimalMark() {
    assertThat(read(file("count", ';', "1,234", "1.234", "0,5")).counts())
        .containsExactly(1.234, 1234.0, 0.5);
    assertThat(read(file("count", ';', "1,234", "1.234", "0.5")).counts())
        .containsExactly(1234.0, 1.234, 0.5);
  }

  @Test
  void amongSemicolonsAnUnsettledNumberIsNeverReadSilently() {
    assertOnlyError(errorsOf(file("count", ';', "1.234")), 2, "ambiguous", "decimalMark=point");
    var outcome = read(file("count", ';', "1,234"));
    assertThat(outcome.counts()).containsExactly(1234.0);
    assertThat(outcome.findings().warnings())
        .singleElement()
        .asString()
        .contains("decimalMark=comma");
  }

  @Test
  void aMeasurementIsNotAssumedToHaveThousands() {
    RowReader<Samples.Query> measuring =
        row -> new Samples.Query("", row.number(Samples.COUNT, 0), row.today());
    assertThatThrownBy(() ->
            Samples.readSkippingInvalid(
                counts("52,520").getBytes(UTF_8), ReadOptions.NONE, measuring))
        .hasMessageContaining("ambiguous");
  }

  @Test
  void theInterpretationChangesOnlyWithTheValues() {
    String plain = "query,count,date\nshoes,12,2027-01-05\n";
    var everyOption = new ReadOptions(DateOrder.MDY, DecimalMark.COMMA, Charset.forName("KOI8-R"));
    assertThat(read(plain, everyOption).interpretation()).isEqualTo(read(plain).interpretation());

    String settled = dates("01/02/2027", "13/01/2027");
    assertThat(read(settled, DAY_FIRST).interpretation()).isEqualTo(read(settled).interpretation());

    String open = dates("01/02/2027");
    assertThat(read(open, DAY_FIRST).interpretation())
        .isNotEqualTo(read(open, MONTH_FIRST).interpretation());

    String accented = "query\ncafé\n";
    assertThat(read(accented).interpretation())
        .isEqualTo(read(accented, new ReadOptions(null, null, UTF_8)).interpretation())
        .isNotEqualTo(read(accented, everyOption).interpretation());
  }
}
