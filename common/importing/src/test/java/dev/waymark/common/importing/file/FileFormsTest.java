package dev.waymark.common.importing.file;

import static dev.waymark.common.importing.file.Samples.assertOnlyError;
import static dev.waymark.common.importing.file.Samples.errorsOf;
import static dev.waymark.common.importing.file.Samples.gzip;
import static dev.waymark.common.importing.file.Samples.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.waymark.common.importing.file.Samples.Query;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileFormsTest {
  private static final String CLEAN =
      """
      query,count,date
      café crème,1234,2027-01-05
      straße,12.5,2027-01-20
      """;
  private static final List<Query> ROWS =
      List.of(new Query("café crème", 1234, "2027-01-05"), new Query("straße", 12.5, "2027-01-20"));

  /// Those that `SavedFilesTest` does not send to every importer.
  static Stream<Arguments> forms() {
    String semicolons = CLEAN.replace(',', ';');
    return Stream.of(
        form("CR", CLEAN.replace('\n', '\r')),
        form("no final line break", CLEAN.strip()),
        form("semicolons", semicolons),
        form("tabs", CLEAN.replace(',', '\t')),
        form("bars", CLEAN.replace(',', '|')),
        form("sep line with a rare separator", "sep=^\n" + CLEAN.replace(',', '^')),
        form("alias with an underscore", CLEAN.replace("query", "Search_Term")),
        form("title", "\"Top\" searches; by day, \"2027\n\n" + CLEAN),
        form("title that is a column's name", "Query,,\n" + CLEAN),
        form("empty rows", CLEAN.replace("\n", "\n\n , ,\n  \n")),
        form("trailing separators", CLEAN.replace("\n", ",\n")),
        form("quoted and spaced", CLEAN.replaceAll("([^,\n]+)", " \"$1\" ")));
  }

  private static Arguments form(String name, String content) {
    return argumentSet(name, content.getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void everyFormGivesTheCleanFilesRows(byte[] content) {
    var outcome = read(content, ReadOptions.NONE);
    assertThat(outcome.values()).isEqualTo(ROWS);
    assertThat(outcome.findings().warnings()).isEmpty();
  }

  @Test
  void aFewRowsOfWesternTextAreReadInEitherEncoding() {
    List<String> words =
        List.of(
            "café",
            "crème brûlée",
            "straße",
            "Müller",
            "niño",
            "São João",
            "Åre",
            "smørrebrød",
            "l’été",
            "œuvre",
            "À bientôt",
            "ação",
            "¿qué?",
            "größe",
            "ÉCOLE");
    var random = new Random(1);
    for (int file = 0; file < 200; file++) {
      List<String> rows = random.ints(1 + file % 4, 0, words.size()).mapToObj(words::get).toList();
      for (Charset encoding : List.of(UTF_8, Charset.forName("windows-1252"))) {
        assertThat(
                read(("query\n" + String.join("\n", rows)).getBytes(encoding), ReadOptions.NONE)
                    .texts())
            .isEqualTo(rows);
      }
    }
  }

  @Test
  void aLetterThatALogCutInTwoSpoilsItsRowAndNotTheOthers() {
    byte[] file = "query\ncaf?\ncrème\n".getBytes(UTF_8);
    file[9] = (byte) 0xc3;

    assertThat(Samples.readSkippingInvalid(file, ReadOptions.NONE, Samples::readRow).texts())
        .containsExactly("crème");
  }

  @ParameterizedTest
  @CsvSource({
    "Shift_JIS, 東京の天気予報",
    "GBK, 北京天气预报",
    "EUC-KR, 서울 날씨 예보",
    "ISO-2022-JP, 東京の天気予報",
    "ISO-8859-7, ο καιρός στην Αθήνα σήμερα"
  })
  void otherScriptsAreNotTakenForWestern(Charset encoding, String text) {
    assertOnlyError(
        errorsOf(("query\n" + text + "\n").getBytes(encoding), ReadOptions.NONE), 1, "encoding=");
  }

  @Test
  void anEncodingThatIsOnlyAGuessMustBeNamed() {
    var cyrillic = Charset.forName("windows-1251");
    byte[] file = "query\nпогода в москве на неделю\n".getBytes(cyrillic);
    assertOnlyError(errorsOf(file, ReadOptions.NONE), 1, "encoding=");
    assertThat(read(file, new ReadOptions(null, null, cyrillic)).texts())
        .containsExactly("погода в москве на неделю");
  }

  @Test
  void undecodableBytesRejectTheirRowButARealReplacementCharacterDoesNot() {
    byte[] file = "\ufeffquery\n\ufffd 🏿\nbad?\n".getBytes(UTF_8);
    file[file.length - 2] = (byte) 0xff;
    assertOnlyError(errorsOf(file, ReadOptions.NONE), 3, "encoding");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesAreThePhysicalLinesOfTheFile(String lineBreak) {
    String file =
        "Report\n\nquery,count\n\"two\nlines\",1\n\n\"a\"b,2\nlast,x\n".replace("\n", lineBreak);
    assertThat(errorsOf(file)).extracting(RowError::line).containsExactly(7L, 8L);
  }

  @Test
  void quotedLineBreaksAndSeparatorsBelongToTheirCell() {
    assertThat(read("\"my\nnotes\",query\n,\"a,\n\"\"b\"\"\"\n").rows())
        .containsExactly(new Numbered<>(3, new Query("a,\n\"b\"", 1, Samples.TODAY)));
  }

  @Test
  void tabSeparatedLogsMayHoldBareQuotes() {
    assertThat(read("query\tcount\n\"exact words\" more\t2\n5\" nails\t3\n").values())
        .containsExactly(
            new Query("\"exact words\" more", 2, Samples.TODAY),
            new Query("5\" nails", 3, Samples.TODAY));
  }

  @Test
  void aFileOfOneColumnKeepsItsCommas() {
    assertThat(read("query\nparis, france\n\"a;b\"\n").texts())
        .containsExactly("paris, france", "a;b");
  }

  @Test
  void anUnclosedQuoteFailsTheFileEvenWhenInvalidRowsAreSkipped() {
    byte[] file = "query,count\nfine,1\n\"open,2\nswallowed,3\n".getBytes(UTF_8);
    assertThatThrownBy(() -> Samples.readSkippingInvalid(file, ReadOptions.NONE, Samples::readRow))
        .hasMessageContaining("Line 3: a quote opens here");
  }

  @Test
  void anUnquotedThousandsCommaIsNotMistakenForACount() {
    assertOnlyError(errorsOf("query,count\nshoes,1,234\n"), 2, "more cells than the header");
  }

  @Test
  void whatIsOddButValidDrawsAWarning() {
    assertThat(read("query,count,Remarks\nshoes\nTotal,7,\n").findings().warnings())
        .satisfiesExactly(
            warning -> assertThat(warning).contains("unknown column \"Remarks\""),
            warning -> assertThat(warning).contains("missing", "line 2"),
            warning -> assertThat(warning).contains("labelled as a total", "Line 3"));
    assertThat(read("query\n").findings().warnings())
        .singleElement()
        .asString()
        .contains("no rows");
  }

  @Test
  void aSpreadsheetsTotalIsNotARowOfData() {
    var outcome = read("query,count\ntotal,0.1\nshoes,0.2\nTotal,0.3\n");

    assertThat(outcome.texts()).containsExactly("total", "shoes");
    assertThat(outcome.findings().warnings())
        .containsExactly("Line 4 was skipped: count \"0.3\" is the sum of the rows above");
  }

  @Test
  void aHeaderThatCannotBeUsedIsExplained() {
    assertOnlyError(errorsOf(" \n"), 1, "empty");
    assertOnlyError(errorsOf("shoes,3\n"), 1, "lacks the column query", "shoes,3");
    assertOnlyError(errorsOf("Report\nword,count\n"), 2, "lacks the column query");
    assertOnlyError(errorsOf("query,count,Count\n"), 1, "more than one column stands for count");
  }

  @Test
  void binaryFilesAreToldWhatToBecome() throws IOException {
    var workbook = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(workbook)) {
      zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
    }
    assertOnlyError(errorsOf(workbook.toByteArray(), ReadOptions.NONE), 1, "workbook", "as CSV");
    assertOnlyError(errorsOf("\0\1\2\3"), 1, "binary", "as CSV");
    byte[] compressed = gzip(CLEAN.getBytes(UTF_8));
    assertOnlyError(errorsOf(gzip(compressed), ReadOptions.NONE), 1, "compressed twice");
    assertOnlyError(
        errorsOf(Arrays.copyOf(compressed, compressed.length - 4), ReadOptions.NONE),
        1,
        "cut short");
  }
}
