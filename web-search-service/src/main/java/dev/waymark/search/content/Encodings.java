package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Headers;
import okhttp3.MediaType;
import org.jspecify.annotations.Nullable;

/// Decodes responses as browsers do. Pages that state an old encoding are often written in a larger
/// one that was built on it, so the Encoding Standard has its label mean that.
public final class Encodings {
  /// By Java's names for them.
  private static final Map<String, String> LARGER =
      Map.of(
          "US-ASCII", "windows-1252",
          "ISO-8859-1", "windows-1252",
          "ISO-8859-9", "windows-1254",
          "TIS-620", "x-windows-874",
          "x-iso-8859-11", "x-windows-874",
          "GB2312", "GB18030",
          "GBK", "GB18030",
          "Big5", "Big5-HKSCS",
          "Shift_JIS", "windows-31j",
          "EUC-KR", "x-windows-949");

  /// How far into a page its own statement is looked for.
  private static final int HEAD_BYTES = 5 << 10;

  /// In a meta element, or in the declaration of XML. Comments match too, to be passed over.
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?is)<!--.*?(?:-->|$)|<(?:meta\\s[^<>]*?charset|\\?xml\\s[^<>]*?encoding)\\s*=\\s*[\"']?\\s*([a-z][\\w.:-]*)");

  private Encodings() {}

  static String textOf(Source.Response response) {
    return decode(response.body(), statedBy(response.headers()));
  }

  /// An HTML response as text.
  public static String markupOf(Source.Response response) {
    Charset stated = statedBy(response.headers());
    return decode(response.body(), stated == null ? statedIn(response.body()) : stated);
  }

  /// A byte-order mark wins over what is stated.
  private static String decode(byte[] body, @Nullable Charset stated) {
    for (Charset unicode : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      byte[] mark = "\ufeff".getBytes(unicode);
      if (Arrays.equals(mark, Arrays.copyOf(body, mark.length))) {
        return new String(body, mark.length, body.length - mark.length, unicode);
      }
    }
    return new String(
        body,
        stated == null
            ? UTF_8
            : Charset.forName(LARGER.getOrDefault(stated.name(), stated.name())));
  }

  private static @Nullable Charset statedBy(Headers headers) {
    MediaType type = MediaType.parse(requireNonNullElse(headers.get("Content-Type"), ""));
    return type == null ? null : type.charset(null);
  }

  private static @Nullable Charset statedIn(byte[] page) {
    Matcher statement =
        STATEMENT.matcher(new String(page, 0, Math.min(page.length, HEAD_BYTES), ISO_8859_1));
    while (statement.find()) {
      Charset stated =
          statement.group(1) == null ? null : Charset.forName(statement.group(1), null);
      // A statement that could be read as ASCII is not in UTF-16.
      if (stated != null && !stated.name().startsWith("UTF-16")) {
        return stated;
      }
    }
    return null;
  }
}
