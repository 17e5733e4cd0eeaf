package dev.waymark.common.importing.file;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/// A spooled CSV file, to be [validated][#validate] as a whole and then [read][#read] in batches.
///
/// Each pass streams the file and keeps one record, or one batch, in memory.
public final class ImportFile<T> {
  /// Ends a batch of long rows early, so that its memory is bounded whatever the rows hold.
  private static final int MAX_BATCH_CHARACTERS = 4_000_000;

  private final Text text;
  private final Header header;
  private final Conventions conventions;
  private final RowReader<T> reader;

  private ImportFile(Text text, Header header, Conventions conventions, RowReader<T> reader) {
    this.text = text;
    this.header = header;
    this.conventions = conventions;
    this.reader = reader;
  }

  /// Finds the encoding, the separator and the header.
  ///
  /// @throws RejectedFileException if the file is not a table with the required columns
  public static <T> ImportFile<T> open(
      Spool spool, ReadOptions options, List<Column> columns, RowReader<T> reader)
      throws IOException {
    BinaryFormats.refuse(spool.open());
    Text text = Text.of(spool, options.encoding());
    return new ImportFile<>(
        text, HeaderSearch.find(text, columns), Conventions.of(options), reader);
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
    return new Validation(pass.finish(), conventions.choices() + " " + pass.records.checksum());
  }

  /// Hands the valid rows of a validated file to `writer`, in line order.
  ///
  /// @param afterLine rows up to this line are counted in the findings, but not handed over
  /// @param progress told how many rows have been dealt with
  public Findings read(
      LocalDate today,
      long afterLine,
      int batchSize,
      Consumer<List<Numbered<T>>> writer,
      LongConsumer progress)
      throws IOException {
    var pass = new Pass(today);
    var batch = new ArrayList<Numbered<T>>();
    int characters = 0;
    while (pass.next()) {
      if (pass.value != null && pass.records.line() > afterLine) {
        batch.add(new Numbered<>(pass.records.line(), pass.value));
        characters += pass.records.length();
      }
      if (batch.size() == batchSize || characters > MAX_BATCH_CHARACTERS) {
        writer.accept(List.copyOf(batch));
        batch.clear();
        characters = 0;
      }
      if (batch.isEmpty()) {
        progress.accept(pass.rows());
      }
    }
    if (!batch.isEmpty()) {
      writer.accept(List.copyOf(batch));
    }
    progress.accept(pass.rows());
    return pass.finish();
  }

  /// One walk over the rows below the header.
  private final class Pass {
    private final Findings findings = new Findings();
    private final CsvRecords records;
    private final Row row;
    private @Nullable T value;
    private @Nullable Cell firstShortRow;
    private @Nullable Cell closingTotal;

    Pass(LocalDate today) throws IOException {
      row = new Row(header, conventions, today, findings);
      records = new CsvRecords(text.open(), header.separator(), header.line());
      records.next();
      header.warnOfUnknownColumns(findings);
    }

    /// Moves to the next row, whose value is null if it is left out.
    boolean next() {
      if (!records.next()) {
        return false;
      }
      value = null;
      closingTotal = null;
      String fault = records.fault();
      if (fault != null) {
        findings.reject(records.line(), fault);
      } else if (records.width() > header.width()) {
        findings.reject(
            records.line(),
            "the row has more cells than the header; put a cell that contains the separator in quotes");
      } else {
        value = row.read(records.line(), records.cells(), reader);
        if (value != null) {
          noteOddities(records.line(), records.cells());
        }
      }
      return true;
    }

    long rows() {
      return findings.accepted() + findings.leftOut();
    }

    /// Valid rows that may not be what the sender meant to send.
    private void noteOddities(long line, List<String> cells) {
      String first = cells.getFirst();
      if (firstShortRow == null && cells.size() < header.width()) {
        firstShortRow = new Cell(line, first);
      }
      if (first.equals("Total") || first.equals("TOTAL") || first.equalsIgnoreCase("Grand total")) {
        closingTotal = new Cell(line, first);
      }
    }

    Findings finish() {
      if (rows() == 0) {
        findings.warn("The file has no rows below its header");
      }
      if (firstShortRow != null) {
        findings.warn(
            "Cells missing at the end of a row were taken as empty, first after " + firstShortRow);
      }
      if (closingTotal != null) {
        findings.warn("The last row, " + closingTotal + ", looks like a sum but was read as data");
      }
      // Semicolons are how spreadsheets write CSV in the countries that have decimal commas.
      Cell number = conventions.numbers().readByCustom();
      if (number != null && header.separator() == ';') {
        findings.warn(
            "The comma in %s was read as a thousands separator; decimalMark=comma reads it as a decimal mark"
                .formatted(number));
      }
      return findings;
    }
  }
}
