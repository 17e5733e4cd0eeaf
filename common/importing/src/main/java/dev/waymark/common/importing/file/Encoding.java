package dev.waymark.common.importing.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

/// Tells a file's encoding from all of its bytes, and refuses to guess.
final class Encoding {
  private static final Charset WESTERN = Charset.forName("windows-1252");

  /// Besides the letters from `À` on.
  private static final String USUAL_IN_WESTERN = "€…‘’“”„•–—™Œœ\u00a0¡£§©«®°²³´·ºª»½¿";

  /// As in `größe`, or `é` before a closing quote. Other scripts have whole words of such bytes.
  private static final int LONGEST_WESTERN_RUN = 3;

  private static final int BUFFER_BYTES = 64 * 1024;

  private Encoding() {}

  static Charset of(Spool spool) throws IOException {
    String marked = UniversalDetector.detectCharsetFromBOM(spool.open().readNBytes(4));
    if (marked != null && marked.startsWith("UTF-")) {
      return Charset.forName(marked);
    }
    if (isUtf8(spool)) {
      return UTF_8;
    }
    String guess =
        requireNonNullElse(UniversalDetector.detectCharset(spool.open()), WESTERN.name());
    if (guess.equalsIgnoreCase(WESTERN.name()) || looksWestern(spool)) {
      return WESTERN;
    }
    // Any other answer rests on letter statistics, and a wrong one would be stored for good.
    throw new RejectedFileException(
        1,
        ("the encoding is uncertain, perhaps %s; name it with an option such as encoding=UTF-8"
                + " or encoding=%s, or save the file as CSV in UTF-8 with a byte-order mark")
            .formatted(guess, guess));
  }

  /// Other encodings are seldom valid UTF-8 by chance. So a few bad bytes, as where a log cut a
  /// letter in two, spoil their rows and not the file.
  private static boolean isUtf8(Spool spool) throws IOException {
    Reader text = new Text(spool, UTF_8).open();
    var buffer = new char[BUFFER_BYTES];
    long balance = 0;
    char previous = 0;
    for (int count; (count = text.read(buffer)) > 0; ) {
      for (int at = 0; at < count; previous = buffer[at++]) {
        if (buffer[at] > 0x7f) {
          balance += buffer[at] == Text.DAMAGE && !Character.isHighSurrogate(previous) ? -1 : 1;
        } else if (buffer[at] == '$' && previous == '\033') {
          balance--; // ISO 2022 writes other scripts in seven bits, after this.
        }
      }
    }
    return balance >= 0;
  }

  /// The detector takes a few accents for Greek or Cyrillic. Amid Latin letters they are not.
  private static boolean looksWestern(Spool spool) throws IOException {
    Reader text = new Text(spool, WESTERN).open();
    var buffer = new char[BUFFER_BYTES];
    int run = 0;
    boolean inWord = false;
    boolean afterLetter = false;
    for (int count; (count = text.read(buffer)) > 0; ) {
      for (int at = 0; at < count; at++) {
        char character = buffer[at];
        if (character > 0x7f) {
          inWord |= afterLetter;
          boolean isUsual =
              (character >= 'À' && character <= 'ÿ') || USUAL_IN_WESTERN.indexOf(character) >= 0;
          if (!isUsual || ++run > LONGEST_WESTERN_RUN) {
            return false;
          }
        } else {
          afterLetter = Character.isLetter(character);
          inWord |= afterLetter && run > 0;
          run = 0;
        }
      }
    }
    return inWord;
  }
}
