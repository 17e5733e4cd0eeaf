package dev.waymark.common.importing.file;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/// A spooled file as characters.
record Text(Spool spool, Charset charset) {
  private static final String WESTERN = "WINDOWS-1252";

  /// Stands for undecodable bytes. Unlike U+FFFD, half a surrogate pair is never real text.
  private static final char DAMAGE = '\udfff';

  /// @param encoding what the sender says it is, if anything
  static Text of(Spool spool, @Nullable Charset encoding) throws IOException {
    if (encoding != null) {
      return new Text(spool, encoding);
    }
    String name = requireNonNullElse(UniversalDetector.detectCharset(spool.open()), WESTERN);
    // Any other answer rests on letter statistics, and a wrong one would be stored for good.
    if (!name.startsWith("UTF-") && !name.equals("US-ASCII") && !name.equals(WESTERN)) {
      throw new RejectedFileException(
          1,
          ("the encoding is uncertain, perhaps %s; name it with an option such as encoding=UTF-8"
                  + " or encoding=%s, or save the file as CSV in UTF-8 with a byte-order mark")
              .formatted(name, name));
    }
    return new Text(spool, Charset.forName(name));
  }

  /// Whether `text` came from bytes that are not valid in their encoding.
  static boolean isDamaged(String text) {
    return text.indexOf(DAMAGE) >= 0 && text.codePoints().anyMatch(point -> point == DAMAGE);
  }

  /// Returns a reader from the start, which holds no resource of its own.
  Reader open() throws IOException {
    return new InputStreamReader(
        new UnicodeBOMInputStream(spool.open()),
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(DAMAGE)));
  }
}
