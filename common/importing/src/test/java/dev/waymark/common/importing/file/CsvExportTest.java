package dev.waymark.common.importing.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.importing.file.Samples.Query;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvExportTest {
  private static String export(List<Query> queries) throws IOException {
    var bytes = new ByteArrayOutputStream();
    CsvExport.write(
        Samples.COLUMNS,
        queries.stream().map(query -> List.of(query.text(), query.count(), query.date())),
        bytes);
    return bytes.toString(UTF_8);
  }

  @Test
  void formulasStayTextAndNegativeNumbersStayNumbers() throws IOException {
    assertThat(
            export(
                List.of(
                    new Query("=1+1", -5, "2027-01-05"),
                    new Query("a;=b", 26548583149.5, "2027-01-05"),
                    new Query("'tis", 1e15, "2027-01-05"))))
        .isEqualTo(
            """
            query,count,date
            '=1+1,-5,2027-01-05
            "a;'=b",26548583149.5,2027-01-05
            'tis,1000000000000000,2027-01-05
            """);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void anExportImportsToExactlyTheSameValues(long seed) throws IOException {
    var random = new Random(seed);
    int[] alphabet = "='+-@\"#,;|\t\n \u00a0a1é＝😀".codePoints().toArray();
    var queries = new ArrayList<Query>();
    for (int row = 0; row < 2_000; row++) {
      int[] text =
          random
              .ints(random.nextInt(6), 0, alphabet.length)
              .map(index -> alphabet[index])
              .toArray();
      double count =
          random.nextBoolean()
              ? random.nextInt(-9_999, 9_999) / 1_000.0
              : random.nextDouble() * Math.pow(10, random.nextInt(-300, 300));
      queries.add(
          new Query(
              new String(text, 0, text.length),
              count,
              LocalDate.ofEpochDay(random.nextInt(30_000))));
    }
    assertThat(Samples.read(export(queries)).values()).isEqualTo(queries);
  }
}
