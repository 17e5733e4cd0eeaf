package dev.waymark.common.importing.file;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.util.Iterator;

/// A cursor over the records of a CSV file that are not blank.
///
/// Space around a cell is dropped, unless it is inside the cell's quotes. A line break in there
/// becomes a line feed, whichever kind the file has.
final class CsvRecords extends Records {
  private static final String QUOTING_ADVICE =
      "put the whole cell in quotes, and double each quote inside it";

  private final Lines lines;
  private final char separator;

  private Iterator<Boolean> parser;
  private long line;

  /// @param firstLine the line on which to begin
  CsvRecords(Reader text, char separator, long firstLine, RowLimit limit) throws IOException {
    this.lines = new Lines(text, limit);
    this.separator = separator;
    for (long skipped = 1; skipped < firstLine && lines.advance(); skipped++) {
      lines.beginRecord(skipped + 1);
    }
    parser = parserFromNextLine();
  }

  @Override
  boolean next() {
    do {
      fault = null;
      try {
        if (!parser.hasNext()) {
          return false;
        }
        parser.next();
      } catch (CsvParseException e) {
        recover(e);
      }
    } while (fault == null && width() == 0);
    return true;
  }

  @Override
  long line() {
    return line;
  }

  @Override
  int checksum() {
    return lines.checksum();
  }

  static boolean isPadding(char character) {
    return character <= ' ' || (character > 0x7f && Character.isSpaceChar(character));
  }

  private void recover(CsvParseException failure) {
    if (failure.getCause() != null) {
      throw failure.getCause() instanceof RejectedFileException rejected ? rejected : failure;
    }
    if (lines.number() > line) {
      throw new RejectedFileException(
          line,
          "a quote opens here and is not properly closed by line %d, so the rows cannot be told apart; %s"
              .formatted(lines.number(), QUOTING_ADVICE));
    }
    if (separator == '\t') {
      // Logs and databases write tab-separated text without quoting, so the quotes are content.
      cells.clear();
      for (String cell : lines.current().split("\t", Header.MAX_COLUMNS + 1)) {
        add(cell.toCharArray(), 0, cell.length(), false);
      }
    } else {
      fault = "a quote is out of place; " + QUOTING_ADVICE;
    }
    parser = parserFromNextLine();
  }

  private Iterator<Boolean> parserFromNextLine() {
    lines.finishLine();
    return CsvReader.builder()
        .fieldSeparator(separator)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .build(new Collector(lines.number()), lines)
        .iterator();
  }

  private void add(char[] buffer, int from, int to, boolean quoted) {
    int start = from;
    int end = to;
    while (!quoted && start < end && isPadding(buffer[start])) {
      start++;
    }
    while (!quoted && start < end && isPadding(buffer[end - 1])) {
      end--;
    }
    // One cell past the limit is enough to show that the record is too wide.
    if (cells.size() < Header.MAX_COLUMNS || (cells.size() == Header.MAX_COLUMNS && start < end)) {
      var cell = new String(buffer, start, end - start);
      cells.add(
          quoted && cell.indexOf('\r') >= 0
              ? cell.replace("\r\n", "\n").replace('\r', '\n')
              : cell);
      length += end - start;
    }
  }

  /// Fills the cursor in place, so the records that the parser yields are mere signals.
  private final class Collector extends AbstractBaseCsvCallbackHandler<Boolean> {
    private final long linesBefore;

    Collector(long linesBefore) {
      this.linesBefore = linesBefore;
    }

    @Override
    protected void handleBegin(long startingLineNumber) {
      line = linesBefore + startingLineNumber;
      lines.beginRecord(line);
      cells.clear();
      length = 0;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int count, boolean quoted) {
      add(buffer, offset, offset + count, quoted);
    }

    @Override
    protected Boolean buildRecord() {
      return true;
    }
  }
}
