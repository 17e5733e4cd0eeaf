package dev.waymark.common.importing.file;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;

/// A spooled file as characters.
record Text(Spool spool, Charset charset) {

  /// Stands for undecodable bytes. Unlike U+FFFD, half a surrogate pair is never real text.
  static final char DAMAGE = '\udfff';

  /// @param encoding what the sender says it is, if anything
  static Text of(Spool spool, @Nullable Charset encoding) throws IOException {
    return new Text(spool, encoding != null ? encoding : Encoding.of(spool));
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
