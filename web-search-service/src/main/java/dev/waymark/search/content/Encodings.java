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

  private Encodings() {}

  static String textOf(Source.Response response) {
    return new String(response.body(), requireNonNullElse(statedBy(response), UTF_8));
  }

  /// jsoup finds what the page itself states only by parsing it, so such a page may be read twice.
  static Document htmlOf(Source.Response response) {
    Document page = parse(response, statedBy(response));
    Charset meant = meantBy(page.charset());
    return meant.equals(page.charset()) ? page : parse(response, meant);
  }

  private static Document parse(Source.Response response, @Nullable Charset charset) {
    try {
      return Jsoup.parse(
          new ByteArrayInputStream(response.body()), charset == null ? null : charset.name(), "");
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
