package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Chooses a page's encoding as browsers do, since that is how its author has seen it.
final class Encodings {
  private static final Charset WESTERN = Charset.forName("windows-1252");

  /// Pages that name one of these often use the further characters of its superset.
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "US-ASCII", "windows-1252",
          "ISO-8859-1", "windows-1252",
          "ISO-8859-9", "windows-1254",
          "EUC-KR", "x-windows-949",
          "GB2312", "GB18030",
          "GBK", "GB18030",
          "Shift_JIS", "windows-31j");

  private static final int PRESCAN_BYTES = 5 << 10;
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?i)<!--(?s:.*?)-->|<(?:meta\\s[^<>]*?charset|\\?xml\\s[^<>]*?encoding)\\s*+=[\\s\"']*+(\\p{Alnum}[\\w.:-]*+)");

  private Encodings() {}

  static Charset of(Source.Response response) {
    byte[] body = response.body();
    String start = new String(body, 0, Math.min(body.length, PRESCAN_BYTES), ISO_8859_1);
    Charset stated = markedIn(start);
    if (stated == null) {
      stated = Format.charsetIn(response.headers());
    }
    if (stated == null && Format.of(response.headers()).orElseThrow() == Format.HTML) {
      stated = declaredIn(start);
    }
    if (stated == null) {
      return isUtf8(body) ? UTF_8 : WESTERN;
    }
    return Charset.forName(SUPERSETS.getOrDefault(stated.name(), stated.name()), stated);
  }

  /// By a byte-order mark.
  private static @Nullable Charset markedIn(String start) {
    if (start.startsWith("\u00fe\u00ff") || start.startsWith("\u00ff\u00fe")) {
      return UTF_16;
    }
    return start.startsWith("\u00ef\u00bb\u00bf") ? UTF_8 : null;
  }

  private static @Nullable Charset declaredIn(String start) {
    for (Matcher declaration = DECLARATION.matcher(start); declaration.find(); ) {
      String name = declaration.group(1);
      if (name != null && Charset.isSupported(name)) {
        // What could be read as ASCII is not UTF-16, whatever it says.
        return name.toLowerCase(Locale.ROOT).startsWith("utf") ? UTF_8 : Charset.forName(name);
      }
    }
    return null;
  }

  private static boolean isUtf8(byte[] body) {
    try {
      var _ = UTF_8.newDecoder().decode(ByteBuffer.wrap(body));
      return true;
    } catch (CharacterCodingException _) {
      return false;
    }
  }
}
