package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

  /// Where a page may state an encoding other than UTF-8. A pattern for each word, since the search
  /// for one that begins with fixed text skips most of the page.
  private static final List<Pattern> OTHER_LABELS =
      Stream.of("charset", "encoding")
          .map(word -> Pattern.compile(word + "(?!=[\"']?+utf-8)"))
          .toList();

  private static final List<Charset> WITH_MARKS = List.of(UTF_8, UTF_16BE, UTF_16LE);

  private Encodings() {}

  static String textOf(Source.Response response) {
    return decode(response, _ -> UTF_8);
  }

  static Document htmlOf(Source.Response response) {
    return Markup.parse(decode(response, Encodings::statedIn));
  }

  /// By a byte-order mark, else by the header, else by what the body says of itself.
  private static String decode(Source.Response response, Function<byte[], Charset> own) {
    byte[] body = response.body();
    for (Charset marked : WITH_MARKS) {
      byte[] mark = "\ufeff".getBytes(marked);
      if (Arrays.equals(body, 0, Math.min(mark.length, body.length), mark, 0, mark.length)) {
        return new String(body, mark.length, body.length - mark.length, marked);
      }
    }
    return new String(body, requireNonNullElseGet(statedBy(response), () -> own.apply(body)));
  }

  /// jsoup finds it by parsing the page's start, which few pages need.
  private static Charset statedIn(byte[] html) {
    int length = Math.min(html.length, SNIFFED_BYTES);
    String start = new String(html, 0, length, ISO_8859_1).toLowerCase(Locale.ROOT);
    if (OTHER_LABELS.stream().noneMatch(label -> label.matcher(start).find())) {
      return UTF_8;
    }
    try {
      Charset stated = Jsoup.parse(new ByteArrayInputStream(html, 0, length), null, "").charset();
      // Were the page in UTF-16, its label could not have been read.
      return stated.name().contains("UTF-16") ? UTF_8 : meantBy(stated);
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
