package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Finds a file's header and its separator together: they are the line and the separator that yield
/// the most known column names. What comes above is a title, or notes on the export.
final class HeaderSearch {
  private static final int MAX_LINES = 50;
  private static final int MAX_CHARACTERS = 128 * 1024;

  /// A header of one column fits any separator and gets the first, so that its rows keep commas.
  private static final String SEPARATORS = "\t,;|";

  private static final Pattern DECLARED_SEPARATOR =
      Pattern.compile("(?i)\"?sep=([\\t\\p{Punct}&&[^\"]])");

  private HeaderSearch() {}

  static Header find(Text text, List<Column> columns) throws IOException {
    List<String> lines = firstLines(text);
    if (lines.stream().allMatch(String::isBlank)) {
      throw new RejectedFileException(1, "the file is empty; send it as the body of the request");
    }
    Matcher declared = DECLARED_SEPARATOR.matcher(lines.getFirst());
    String separators = declared.lookingAt() ? declared.group(1) : SEPARATORS;
    Header best = new Header(1, ',', List.of(), columns);
    for (int index = 0; index < lines.size() && !isConvincing(best); index++) {
      // A quoted name may run on into the following lines.
      String rest = String.join("\n", lines.subList(index, lines.size()));
      for (int choice = 0; choice < separators.length(); choice++) {
        char separator = separators.charAt(choice);
        var candidate = new Header(index + 1, separator, firstRecord(rest, separator), columns);
        if (candidate.known() > best.known()) {
          best = candidate;
        }
      }
    }
    if (best.known() == 0 || !best.missing().isEmpty()) {
      throw new RejectedFileException(best.line(), explainMissing(best, lines, columns));
    }
    best.requireUsable();
    return best;
  }

  /// A single known name could be a title, such as "Query", with the real header further down.
  private static boolean isConvincing(Header header) {
    return header.known() > 1 && header.missing().isEmpty();
  }

  private static List<String> firstLines(Text text) throws IOException {
    var start = CharBuffer.allocate(MAX_CHARACTERS);
    try (Reader reader = text.open()) {
      while (start.hasRemaining() && reader.read(start) > 0) {}
    }
    return start.flip().toString().lines().limit(MAX_LINES).toList();
  }

  private static List<String> firstRecord(String text, char separator) throws IOException {
    var records = new CsvRecords(Reader.of(text), separator, 1, RowLimit.USUAL);
    try {
      boolean found = records.next() && records.line() == 1 && records.fault == null;
      return found ? records.cells.subList(0, records.width()) : List.of();
    } catch (RejectedFileException _) {
      return List.of(); // A title need not be valid CSV.
    }
  }

  private static String explainMissing(Header best, List<String> lines, List<Column> columns) {
    if (lines.stream().anyMatch(line -> line.contains("\0"))) {
      return "the file is binary, or UTF-16 without a byte-order mark; save it as CSV in UTF-8";
    }
    return "the header lacks the column %s; the file needs a line of column names such as %s, where it has %s"
        .formatted(
            String.join(" and ", best.missing()),
            Cell.quote(columns.stream().map(Column::name).collect(Collectors.joining(","))),
            Cell.quote(lines.get((int) best.line() - 1)));
  }
}
