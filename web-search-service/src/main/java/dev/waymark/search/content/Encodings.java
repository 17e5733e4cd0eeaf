package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Map;
import okhttp3.MediaType;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/// Decodes responses as browsers do. Pages that state an old encoding are often written in a larger
/// one that was built on it, so the Encoding Standard has its label mean that.
final class Encodings {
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

  /// As far as jsoup looks.
  private static final int SNIFFED_BYTES = 5 << 10;

  private static final int MARK_BYTES = 4;

  private Encodings() {}

  static String textOf(Source.Response response) {
    return new String(response.body(), requireNonNullElse(statedBy(response), UTF_8));
  }

  static Document htmlOf(Source.Response response) {
    String html = new String(response.body(), meantBy(foundIn(response)));
    return Markup.parse(html.startsWith("\ufeff") ? html.substring(1) : html);
  }

  /// By a byte-order mark, else the header, else what jsoup finds that the page itself states.
  private static Charset foundIn(Source.Response response) {
    Charset stated = statedBy(response);
    var start =
        new ByteArrayInputStream(response.body(), 0, stated == null ? SNIFFED_BYTES : MARK_BYTES);
    try {
      return Jsoup.parse(start, stated == null ? null : stated.name(), "").charset();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable Charset statedBy(Source.Response response) {
    MediaType type =
        MediaType.parse(requireNonNullElse(response.headers().get("Content-Type"), ""));
    Charset stated = type == null ? null : type.charset(null);
    return stated == null ? null : meantBy(stated);
  }

  private static Charset meantBy(Charset stated) {
    return Charset.forName(LARGER.getOrDefault(stated.name(), stated.name()));
  }
}
