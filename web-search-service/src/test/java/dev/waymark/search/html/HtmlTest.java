package dev.waymark.search.html;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.TextNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Against jsoup, which follows the whole of the HTML Standard. Both must put each word inside the
/// same elements.
class HtmlTest {
  /// Those that jsoup supplies or reopens, and this parser does without.
  private static final Set<String> UNCOUNTED = Set.of("tbody", "tr", "b", "html", "#root");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<title>Fish &amp; <b>chips</b></title>Open<p>daily",
        "<HTML><Head><META name=a><TITLE>Up</TITLE></head> <link rel=x><BODY><DIV CLASS=Menu>one</DIV>two</body></html>three",
        "<div class = 'a > b' class=second>one</div><div class=a/b>two</div><div class=\"x\"id=y/>three",
        "<a class='?a=1&copy=2&amp;b=&lt;'>&copy 2027 &#65;&#x42; &notit; &nosuch; &#150; &NotEqualTilde; AT&T</a>",
        "1 < 2 <3 </> <? php ?> <!doctype x> a <!--> b <!-- <p> -- > --> c <!-- d --!> e <![CDATA[",
        "<script>if (a<b) write('</div>')</script>one<style>p::after{content:'<p>'}</style >two",
        "<script><!-- write('<script src=x></script>'); //--></script>one",
        "<textarea><p>one &amp; two</textarea>three",
        "<p class=a>one<p>two<div>three</div></p>four</br>five",
        "<ul><li class=a>one<li><div>two<li>three<ul><li>four</ul>five</ul>six",
        "<dl><dt>one<dd>two<dt>three</dl>four",
        "<h1>one<h2>two</h3>three",
        "<table><caption>one<tr><td class=a>two<th><div>three<tr><td><table><td>four</table>five</table>six",
        "<nav><table><tr><td>one</nav>two</table>three</nav>four",
        "<nav><td>one</nav>two",
        "<div><span><nav>one</div>two",
        "<div class=a><b><div>one</b>two</div>three</div>four",
        "<div class=a><form><div>one</form>two</div>three</div>four",
        "<a class=a>one<a class=b>two</a>three",
        "<select><option>one<option>two</select>three",
        "<svg><path/><title>one</title><g/><text><![CDATA[two]]></text></svg>three<svg/>four",
        "<template><div>one<table><tr><td>two</template>three",
        "<img class=a>one<br/>two<input>three<div class='never closed",
      })
  void wordsLieWhereABrowserPutsThem(String page) {
    assertThat(wordsIn(Html.parse(page))).isEqualTo(wordsIn(Jsoup.parse(page)));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void soTheyDoWhenBlocksAreOpenedAndClosedAtRandom(long seed) {
    var random = new Random(seed);
    List<String> names =
        List.of("div", "nav", "p", "ul", "li", "dl", "dd", "dt", "h1", "h2", "pre", "main");
    for (int trial = 0; trial < 1000; trial++) {
      String page =
          IntStream.range(0, 12)
              .mapToObj(word ->
                  (random.nextInt(3) == 0 ? "</" : "<")
                      + names.get(random.nextInt(names.size()))
                      + ">w"
                      + word
                      + " ")
              .collect(joining());

      assertThat(wordsIn(Html.parse(page))).as(page).isEqualTo(wordsIn(Jsoup.parse(page)));
    }
  }

  @Test
  void anyTextIsAPageAndItsFirstAndLastWordsAreKept() {
    var random = new Random(1);
    List<String> pieces =
        List.of(
            "<",
            "</",
            ">",
            "/>",
            "=",
            "'",
            " ",
            "&",
            "<!--",
            "<![CDATA[",
            "a",
            "td",
            "table",
            "svg",
            "title",
            "script",
            "form",
            "body");
    for (int trial = 0; trial < 5000; trial++) {
      String page =
          Stream.generate(() -> pieces.get(random.nextInt(pieces.size())))
              .limit(random.nextInt(30))
              .collect(joining());

      assertThat(wordsIn(Html.parse("first" + page)).getFirst()).as(page).contains("first");
      assertThat(wordsIn(Html.parse(page + "'>'>]]>--></script></title><body>end")).getLast())
          .as(page)
          .contains("end");
    }
  }

  @Test
  void aTreeIsNeverDeeperThanItsLimit() {
    assertThat(wordsIn(Html.parse("<div>".repeat(100_000) + "deep")))
        .containsExactly("/body" + "/div".repeat(Nesting.MAX_DEPTH) + " deep");
  }

  @Test
  void aScriptThatClosesItselfAsInXhtmlDoesNotSwallowThePage() {
    assertThat(wordsIn(Html.parse("<script src='a.js'/><p>one"))).containsExactly("/body/p one");
  }

  /// The text without its spaces, and wherever the path to it changes, that path.
  private static List<String> wordsIn(Html page) {
    var words = new ArrayList<String>();
    collect(page.head(), "", words);
    collect(page.body(), "", words);
    return words;
  }

  private static void collect(Node node, String path, List<String> words) {
    switch (node) {
      case Text text -> add(path, text.characters().toString(), words);
      case Element element -> {
        for (Node child = element.firstChild(); child != null; child = child.next()) {
          collect(child, path + step(element.name(), element.attribute("class")), words);
        }
      }
    }
  }

  private static List<String> wordsIn(org.jsoup.nodes.Document page) {
    var words = new ArrayList<String>();
    page.nodeStream(TextNode.class)
        .forEach(text -> {
          var parent = text.parent();
          String path =
              Stream.concat(parent.parents().reversed().stream(), Stream.of(parent))
                  .map(above -> step(above.normalName(), above.attr("class")))
                  .collect(joining());
          add(path, text.getWholeText(), words);
        });
    return words;
  }

  private static String step(String name, String classes) {
    return UNCOUNTED.contains(name)
        ? ""
        : "/" + name + (classes.isEmpty() ? "" : "[" + classes + "]");
  }

  private static void add(String path, String text, List<String> words) {
    if (!text.isBlank()) {
      String start = path + " ";
      words.add(
          (!words.isEmpty() && words.getLast().startsWith(start) ? words.removeLast() : start)
              + text.replace(" ", ""));
    }
  }
}
