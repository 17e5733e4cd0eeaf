package dev.waymark.common.importing.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Writes CSV in UTF-8 that is safe to open in a spreadsheet, and that imports to the same values.
public final class CsvExport {
  /// Beyond what CSV requires, quotes keep a cell's outer spaces, and keep it in one piece in a
  /// spreadsheet that splits on semicolons or tabs.
  private static final QuoteStrategy QUOTING =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int index, String value) {
          return value.contains(";")
              || value.contains("\t")
              || CsvRecords.isPadding(value.charAt(0))
              || CsvRecords.isPadding(value.charAt(value.length() - 1));
        }
      };

  private CsvExport() {}

  /// Writes the header and the rows, and leaves `target` open.
  ///
  /// @param rows for each column a `String`, a `Number`, a `LocalDate`, an `Instant` or null
  public static void write(
      List<Column> columns,
      Stream<? extends List<? extends @Nullable Object>> rows,
      OutputStream target)
      throws IOException {
    CsvWriter writer =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(QUOTING)
            .build(target, UTF_8);
    writer.writeRecord(columns.stream().map(Column::name).toList());
    rows.forEachOrdered(row -> {
      var record = writer.writeRecord();
      for (Object value : row) {
        record.writeField(format(value));
      }
      record.endRecord();
    });
    writer.flush();
  }

  private static String format(@Nullable Object value) {
    return switch (value) {
      case null -> "";
      case String text -> Formulas.guard(text);
      case Double number when number == number.longValue() -> Long.toString(number.longValue());
      case Double number -> BigDecimal.valueOf(number).toString();
      case Number _, LocalDate _, Instant _ -> value.toString();
      default -> throw new IllegalArgumentException("No CSV form for " + value.getClass());
    };
  }
}
