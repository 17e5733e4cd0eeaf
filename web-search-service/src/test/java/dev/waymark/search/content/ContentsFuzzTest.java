package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import java.util.Iterator;
import java.util.List;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ContentsFuzzTest {
  private static final HttpUrl PAGE = HttpUrl.get("https://shop.example/a/b?c=1");

  @AutoClose private final Contents contents = new Contents();

  @Test
  void pages() {
    Fuzz.of(
            """
            <!doctype html><html lang="de-AT"><head><meta charset="iso-8859-1"><base href="/x/"><title>Zelt</title><link rel=canonical href="../y">
            <meta name=robots content="other: none, index"><meta http-equiv=refresh content="0; url='/z'"></head><body><nav class="site-nav"><a href="?a#b">A</a></nav>
            <main><h1>Kopf</h1><pre>a\nb</pre><table><td><a rel=next href=//c.example><img alt=d></a></table><p><b>e<!-- f --></main><frameset><iframe src=g>
            """)
        .upTo(1 << 20)
        .trials(300)
        .check(html -> isRead(Headers.of(), html));
  }

  @Test
  void headers() {
    Fuzz.of(
            "text/html; charset=\"utf-16\"|waymark: noindex; max-snippet:5|</y>; rel=\"canonical\"|pt-BR, en",
            "text/plain|all|<>|eng")
        .upTo(200_000)
        .trials(500)
        .check(line -> {
          Iterator<String> values = List.of(line.split("\\|", -1)).iterator();
          var headers = new Headers.Builder();
          for (String name : List.of("Content-Type", "X-Robots-Tag", "Link", "Content-Language")) {
            headers.addUnsafeNonAscii(name, values.hasNext() ? values.next() : "");
          }
          return Format.of(headers.build()).isPresent() && isRead(headers.build(), "<p>Tent");
        });
  }

  @Test
  void aReferenceLeadsNowhereOrToAnAddressThatReadsAsItself() {
    Fuzz.of(
            "../c;jsessionid=1/d?utm_source=a&PHPSESSID=b&e=f#g",
            "HTTP://www.Straße.example:80/./ä",
            "//[::1]:8/")
        .upTo(1 << 20)
        .trials(1_000)
        .check(reference -> {
          HttpUrl url = Addresses.resolve(PAGE, reference);
          if (url != null) {
            assertThat(Addresses.parse(url.toString())).isEqualTo(url);
            assertThat(url.uri().getScheme()).isEqualTo(url.scheme());
          }
          return url != null;
        });
  }

  @Test
  void aPageOfEndlessMarkupIsReadAsFarAsTheLimit() {
    for (String unit : List.of("<p>x", "<!>x")) {
      assertThat(Markup.parse("<p><b><i><u><s>Tent" + unit.repeat(1_000_000)).nodeStream().count())
          .isBetween(200_000L, 1_000_100L);
    }
  }

  private boolean isRead(Headers headers, String body) throws UnreadableException {
    Content content = contents.read(new Source.Response(PAGE, headers, body.getBytes(UTF_8)));
    assertThat(content.text()).doesNotContain("\0");
    assertThat(content.title()).hasSizeLessThan(Content.MAX_TITLE_LENGTH + 3);
    return !content.text().isEmpty();
  }
}
