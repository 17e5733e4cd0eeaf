package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.SiteSearch.document;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class QueryTest {
  private static final int BRICKS = 1200;

  private final SiteSearch search;

  QueryTest(Site site) {
    var documents =
        new ArrayList<>(
            List.of(
                document("/en", "Sport", "She was running with the ponies"),
                document("/de", "Wohnen", "Die Häuser der Stadt haben Radio", "lang", "de"),
                document("/fr", "Ferme", "Les chevaux écoutent la radio", "lang", "fr"),
                document("/unstated", "Stable", "chevaux"),
                document("/ja", "案内", "東京都の図書館は月曜日に休みます", "lang", "ja"),
                document("/phrase", "First", "We sell green tea from the hills and valleys"),
                document("/reversed", "Second", "We sell tea green from the hills and valleys"),
                document("/apart", "Third", "Green hills and valleys from where we sell the tea"),
                document("/only-tea", "Tea", "Tea, tea and more tea"),
                document("https://blog.example/post", "Post", "A cup of tea"),
                document("/hamlet", "Hamlet", "To be or not to be"),
                document("/in-body", "Kitchen", "A colander drains pasta"),
                document("/in-title", "Colander", "A bowl drains pasta"),
                document("/tools/whetstone", "Sharpening", "Keeps knives keen"),
                document("/cpp", "C++ primer", "Templates and classes"),
                document("/c", "C primer", "Pointers and arrays")));
    IntStream.range(0, BRICKS)
        .mapToObj(i -> document("/wall/" + i, "Wall " + i, i < 130 ? "brick mortar" : "brick"))
        .forEach(documents::add);
    search = new SiteSearch(site).add(documents);
  }

  @ParameterizedTest
  @CsvSource({"runs, /en", "PONY, /en", "haus, /de", "cheval, /fr", "ecoutent, /fr", "図書館, /ja"})
  void wordsAreMatchedByTheRulesOfThePagesLanguageOrElseOfEnglish(String word, String target) {
    assertThat(search.find(word)).containsExactly(target);
  }

  @Test
  void langKeepsOnlyPagesInThatLanguage() {
    assertThat(search.find("radio")).containsExactlyInAnyOrder("/de", "/fr");
    assertThat(search.find("radio", "lang=fr")).containsExactly("/fr");
  }

  @Test
  void aPhraseIsRequiredWordForWord() {
    assertThat(search.find("\"green tea\"")).containsExactly("/phrase");
    assertThat(search.find("cup \"green tea\"")).containsExactly("/phrase");
    assertThat(search.find("\"to be or not to be\"")).containsExactly("/hamlet");
  }

  @Test
  void aMinusLeavesOutPagesWithAWordOrAPhrase() {
    assertThat(search.find("tea -green")).containsExactlyInAnyOrder("/only-tea", "/post");
    assertThat(search.find("valleys -\"green tea\""))
        .containsExactlyInAnyOrder("/reversed", "/apart");
  }

  @Test
  void siteKeepsOnlyPagesOfThatHost() {
    assertThat(search.find("tea site:blog.example")).containsExactly("/post");
    assertThat(search.find("tea site:SHOP.example")).hasSize(4).doesNotContain("/post");
    assertThat(search.find("tea site:other.example")).isEmpty();
  }

  @Test
  void pagesWithAllWordsComeBeforeThoseWithSomeAndCloseWordsBeforeDistantOnes() {
    List<String> found = search.find("green tea");

    assertThat(found).hasSize(5).startsWith("/phrase");
    assertThat(found.subList(3, 5)).containsExactlyInAnyOrder("/only-tea", "/post");
  }

  @Test
  void aWordCountsForMoreInTheTitleAndAlsoCountsInTheAddress() {
    assertThat(search.find("colander")).containsExactly("/in-title", "/in-body");
    assertThat(search.find("whetstone")).containsExactly("/tools/whetstone");
  }

  @Test
  void pagingReachesEachMatchOnceThoughTheirScoresTie() {
    List<String> found =
        IntStream.range(0, 13)
            .boxed()
            .flatMap(i -> search.find("brick mortar", "size=100", "offset=" + 100 * i).stream())
            .toList();

    assertThat(found).hasSize(BRICKS).doesNotHaveDuplicates();
    assertThat(found.subList(0, 130))
        .allMatch(target -> Integer.parseInt(target.substring("/wall/".length())) < 130);
    assertThat(search.find("brick mortar", "size=7", "offset=126"))
        .isEqualTo(found.subList(126, 133));
  }

  @Test
  void theTotalIsExactUpToAThousandAndSaysWhenItIsNot() {
    JsonNode few = search.search("mortar");
    JsonNode many = search.search("brick");

    assertThat(few.required("results")).hasSize(10);
    assertThat(few.required("total").asInt()).isEqualTo(130);
    assertThat(few.required("totalIsExact").asBoolean()).isTrue();
    assertThat(many.required("total").asInt())
        .isBetween(many.required("totalIsExact").asBoolean() ? BRICKS : 1000, BRICKS);
  }

  @Test
  void aMisspeltQueryGetsACorrectionThatFindsSomethingAndARightOneGetsNone() {
    assertThat(search.search("colandre").required("didYouMean").asString()).isEqualTo("colander");
    assertThat(search.search("green valeys").required("didYouMean").asString())
        .isEqualTo("green valleys");
    assertThat(search.search("colander").has("didYouMean")).isFalse();
    assertThat(search.search("xqzzyv").has("didYouMean")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "c++",
        "\"unclosed",
        "a:b",
        "*",
        "AND",
        "tea OR",
        "-",
        "-tea",
        "\"\"",
        "site:",
        "(tea",
        "\\",
        "/te.*/",
        "tea~2^3",
        "100%",
        "a&b=c",
        "😀",
        "\0",
        "\u202e"
      })
  void anyTextIsAQuery(String query) {
    JsonNode answer = search.search(query);

    assertThat(answer.required("results")).hasSize(Math.min(10, answer.required("total").asInt()));
  }

  @Test
  void marksThatMeanNothingAreIgnoredAndThoseOfANameAreNot() {
    assertThat(search.find("\"colander")).containsExactly("/in-title", "/in-body");
    assertThat(search.find("c++")).startsWith("/cpp");
  }

  @Test
  void aQueryOfHundredsOfWordsIsAnswered() {
    String words = IntStream.range(0, 400).mapToObj(i -> "w" + i).collect(joining(" "));

    assertThat(search.find("whetstone " + words)).containsExactly("/tools/whetstone");
  }

  @Test
  void anEmptyQueryFindsNothing() {
    assertThat(search.find("")).isEmpty();
    assertThat(search.find("  ")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "size, 101",
    "size, -1",
    "size, ten",
    "offset, -1",
    "offset, 9991",
    "offset, 2147483647"
  })
  void aPageOutOfRangeIsRefusedByName(String parameter, String value) {
    assertThat(search.ask("tea", parameter + "=" + value).problem(400)).contains(parameter);
  }
}
