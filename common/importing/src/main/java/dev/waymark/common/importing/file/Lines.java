package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/// Hands text to the CSV parser one physical line at a time.
///
/// The parser gives up at a misplaced quote. Since it never holds more than the line it is on, a
/// new one can carry on from the next line. This is also where a record's length is limited.
final class Lines extends Reader {
  private final Reader source;
  private final RowLimit limit;
  private char[] buffer = new char[32 * 1024];
  private int lineStart;
  private int position;
  private int lineEnd;
  private int filled;
  private long number;
  private long recordLine = 1;
  private int recordLength;
  private int checksum;

  Lines(Reader source, RowLimit limit) {
    this.limit = limit;
    this.source = source;
  }

  /// The number of the current line, counted from 1.
  long number() {
    return number;
  }

  /// The whole current line, with its line break.
  String current() {
    return new String(buffer, lineStart, lineEnd - lineStart);
  }

  /// Sums up the characters so far that are not ASCII, which are those that an encoding decides.
  int checksum() {
    return checksum;
  }

  void beginRecord(long line) {
    recordLine = line;
    recordLength = 0;
  }

  /// Drops whatever the parser has not yet taken of the current line.
  void finishLine() {
    position = lineEnd;
  }

  /// Moves to the next line, and says whether there is one.
  boolean advance() throws IOException {
    lineStart = lineEnd;
    int length = 0;
    while (has(length)) {
      char character = buffer[lineStart + length++];
      if (character > 0x7f) {
        checksum = 31 * checksum + character;
      } else if (character == '\n'
          || (character == '\r' && !(has(length) && buffer[lineStart + length] == '\n'))) {
        break;
      }
    }
    recordLength += length;
    limit.admit(recordLength, recordLine);
    position = lineStart;
    lineEnd = lineStart + length;
    if (length > 0) {
      number++;
    }
    return length > 0;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    if (position == lineEnd && !advance()) {
      return -1;
    }
    int count = Math.min(length, lineEnd - position);
    System.arraycopy(buffer, position, target, offset, count);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  /// Whether the text has a character at `index` from the start of the current line.
  private boolean has(int index) throws IOException {
    return lineStart + index < filled || refill();
  }

  private boolean refill() throws IOException {
    filled -= lineStart;
    limit.admit(filled, recordLine);
    if (filled == buffer.length) {
      buffer = Arrays.copyOf(buffer, Math.min(2 * filled, limit.characters() + 1));
    } else if (lineStart > 0) {
      System.arraycopy(buffer, lineStart, buffer, 0, filled);
    }
    lineStart = 0;
    int count = source.read(buffer, filled, buffer.length - filled);
    filled += Math.max(count, 0);
    return count > 0;
  }
}
