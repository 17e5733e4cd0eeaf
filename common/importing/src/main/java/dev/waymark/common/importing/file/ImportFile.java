package dev.waymark.common.importing.file;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A spooled file of CSV, GeoJSON or JSON Lines, to be [validated][#validate] as a whole and then
/// [read][#read] in batches.
///
/// Each pass streams the file and keeps one record, or one batch, in memory.
public final class ImportFile<T> {
  /// Ends a batch of long rows early, so that its memory is bounded whatever the rows hold.
  private static final int MAX_BATCH_CHARACTERS = 4_000_000;

  @FunctionalInterface
  private interface Rows {
    /// Before the first row below the header.
    Records open(Findings findings) throws IOException;
  }

  private final Rows rows;
  private final Header header;
  private final Conventions conventions;
  private final RowReader<T> reader;

  private ImportFile(Rows rows, Header header, Conventions conventions, RowReader<T> reader) {
    this.rows = rows;
    this.header = header;
    this.conventions = conventions;
    this.reader = reader;
  }

  /// Finds the encoding, the separator and the header.
  ///
  /// @param json null if the rows have no form as JSON Lines
  /// @throws RejectedFileException if the file is not a table with the required columns
  public static <T> ImportFile<T> open(
      Spool spool,
      ReadOptions options,
      List<Column> columns,
      @Nullable JsonForm json,
      RowReader<T> reader,
      RowLimit limit)
      throws IOException {
    BinaryFormats.refuse(spool.open());

    Text text = Text.of(spool, options.encoding());
    if (json != null && JsonLines.areIn(text)) {
      return ofJson(text, options, columns, json, reader, limit);
    }
    if (columns.stream().anyMatch(column -> column.isNamed(Features.LATITUDE))
        && Features.areIn(text)) {
      List<String> names = Features.namesIn(text, columns);
      var header = new Header(1, ',', names, columns);
      header.requireUsable();
      return new ImportFile<>(
          _ -> new Features(text.open(), names, columns), header, Conventions.of(options), reader);
    }
    Header header = HeaderSearch.find(text, columns);
    Rows rows =
        _ -> {
          var records = new CsvRecords(text.open(), header.separator(), header.line(), limit);
          records.next();
          return records;
        };
    return new ImportFile<>(rows, header, Conventions.of(options), reader);
  }

  private static <T> ImportFile<T> ofJson(
      Text text,
      ReadOptions options,
      List<Column> columns,
      JsonForm json,
      RowReader<T> reader,
      RowLimit limit) {
    return new ImportFile<>(
        findings -> new JsonLines(text.open(), columns, json, findings, limit),
        new Header(1, ',', columns.stream().map(Column::name).toList(), columns),
        Conventions.of(options),
        reader);
  }

  /// Checks every row, and settles how the file writes dates and numbers.
  ///
  /// @param progress told how many rows have been checked
  /// @throws RejectedFileException for a fault that no skipping of rows would cure
  public Validation validate(LocalDate today, LongConsumer progress) throws IOException {
    var pass = new Pass(today);
    while (pass.next()) {
      progress.accept(pass.rows());
      if (conventions.takeStale()) {
        pass = new Pass(today);
      }
    }
    conventions.requireSettled();
    return new Validation(pass.findings, conventions.choices() + " " + pass.records.checksum());
  }

  /// The valid rows of a file, in line order.
  ///
  /// @param findings complete once the last batch has been taken
  public record Reading<T>(Stream<List<Numbered<T>>> batches, Findings findings) {}

  /// Begins to read a validated file.
  ///
  /// @param progress told how many rows lie before the batch that is being read
  public Reading<T> read(LocalDate today, int batchSize, LongConsumer progress) throws IOException {
    var pass = new Pass(today);
    Supplier<List<Numbered<T>>> next =
        () -> {
          progress.accept(pass.rows());
          return pass.nextBatch(batchSize);
        };
    return new Reading<>(
        Stream.iterate(List.<Numbered<T>>of(), _ -> next.get())
            .skip(1)
            .takeWhile(batch -> !batch.isEmpty()),
        pass.findings);
  }

  /// One walk over the rows below the header.
  private final class Pass {
    private final Findings findings = new Findings();
    private final Records records;
    private final Row row;
    private @Nullable T value;
    private boolean sawShortRow;
    private boolean ended;

    Pass(LocalDate today) throws IOException {
      row = new Row(header, conventions, today, findings);
      records = rows.open(findings);
      header.warnOfUnknownColumns(findings);
    }

    /// Moves to the next row, whose value is null if it is left out.
    boolean next() {
      if (ended || !records.next()) {
        end();
        return false;
      }
      value = null;
      String fault = records.fault;
      if (fault != null) {
        findings.reject(records.line(), fault);
      } else if (records.width() > header.width()) {
        findings.reject(
            records.line(),
            "the row has more cells than the header; put a cell that contains the separator in quotes");
      } else {
        value = row.read(records.line(), records.cells, reader);
        if (value != null && !sawShortRow && records.cells.size() < header.width()) {
          sawShortRow = true;
          findings.warn(
              "Cells missing at the end of a row were taken as empty, first on line "
                  + records.line());
        }
      }
      return true;
    }

    /// Empty at the end of the file.
    List<Numbered<T>> nextBatch(int size) {
      var batch = new ArrayList<Numbered<T>>();
      int characters = 0;
      while (batch.size() < size && characters <= MAX_BATCH_CHARACTERS && next()) {
        if (value != null) {
          batch.add(new Numbered<>(records.line(), value));
          characters += records.length;
        }
      }
      return batch;
    }

    long rows() {
      return findings.accepted() + findings.leftOut();
    }

    private void end() {
      if (ended) {
        return;
      }
      ended = true;
      if (rows() == 0) {
        findings.warn("The file has no rows below its header");
      }

      // Semicolons are how spreadsheets write CSV in the countries that have decimal commas.
      Cell number = conventions.numbers().readByCustom();
      if (number != null && header.separator() == ';') {
        findings.warn(
            "The comma in %s was read as a thousands separator; decimalMark=comma reads it as a decimal mark"
                .formatted(number));
      }
    }
  }
}
