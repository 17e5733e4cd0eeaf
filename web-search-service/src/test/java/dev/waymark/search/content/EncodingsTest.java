package dev.waymark.search.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
  @ParameterizedTest
  @CsvSource({
    "iso-8859-1, windows-1252, “Œuvre” – 5 €",
    "us-ascii, windows-1252, café’s",
    "iso-8859-9, windows-1254, İğne ™",
    "tis-620, x-windows-874, ไทย…",
    "iso-8859-11, x-windows-874, ไทย…",
    "gb2312, GBK, 朱镕基",
    "gbk, GB18030, 𠮷",
    "big5, Big5-HKSCS, 嘅",
    "shift_jis, windows-31j, ①髙",
    "euc-kr, x-windows-949, 똠방각하",
    "koi8-r, KOI8-R, мост"
  })
  void aLabelMeansWhatBrowsersTakeItFor(String label, String written, String text) {
    Charset charset = Charset.forName(written);
    byte[] plain = text.getBytes(charset);
    byte[] withMeta = ("<meta charset=" + label + ">" + text).getBytes(charset);

    assertThat(Encodings.textOf(response("text/plain; charset=" + label, plain))).isEqualTo(text);
    assertThat(Encodings.htmlOf(response("text/html; charset=" + label, plain)).text())
        .isEqualTo(text);
    assertThat(Encodings.htmlOf(response("text/html", withMeta)).text()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkWinsOverTheHeader(String written) {
    byte[] marked = "\ufeffcafé".getBytes(Charset.forName(written));

    assertThat(Encodings.textOf(response("text/plain", marked))).isEqualTo("café");
    assertThat(Encodings.textOf(response("text/plain; charset=latin1", marked))).isEqualTo("café");
    assertThat(Encodings.htmlOf(response("text/html; charset=latin1", marked)).text())
        .isEqualTo("café");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UTF-8  | <p>
          UTF-8  | <meta charset="UTF-8">
          UTF-8  | <meta charset=utf-16>
          UTF-8  | <meta http-equiv=Content-Type content="text/html; charset=unicode">
          UTF-8  | <!-- <meta charset=koi8-r> -->
          KOI8-R | <META HTTP-EQUIV=Content-Type CONTENT="text/html; CHARSET=KOI8-R">
          KOI8-R | <script charset=utf-8></script><meta charset = koi8-r>
          KOI8-R | <?xml version="1.0" encoding="koi8-r"?>
          """)
  void aPageIsReadInTheEncodingThatItCanHaveStated(String written, String start) {
    byte[] page = (start + "мост").getBytes(Charset.forName(written));

    assertThat(Encodings.htmlOf(response("text/html", page)).text()).isEqualTo("мост");
  }

  private static Source.Response response(String type, byte[] body) {
    return new Source.Response(
        HttpUrl.get("https://shop.example/"), Headers.of("Content-Type", type), body);
  }
}
