package dev.waymark.search.ranking;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.search.content.Source;
import dev.waymark.search.text.Language;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
  private static Source.Document page(String title, String text) {
    return Corpus.text("https://shop.example/" + (title + text).hashCode(), title, text);
  }

  @Test
  void aWordInTheTitleBeatsOneInTheBodyHoweverLongThePage() throws IOException {
    Corpus corpus =
        Corpus.of(
            page("Notes", "stove stove and some words"),
            page("Choosing a stove", "word ".repeat(5000)));

    assertThat(corpus.titles("stove")).containsExactly("Choosing a stove", "Notes");
  }

  @Test
  void thePageThatTheQueryNamesBeatsOneThatSaysItMoreOften() throws IOException {
    Corpus corpus =
        Corpus.of(
            page("Sleeping bags for children | Shop", "sleeping bags ".repeat(9)),
            page("Sleeping bags | Shop", "Warm and light."));

    assertThat(corpus.titles("sleeping bag")).first().isEqualTo("Sleeping bags | Shop");
  }

  @Test
  void aNameAsItIsTypedBeatsOneWithTheSameStem() throws IOException {
    Corpus corpus = Corpus.of(page("Object", "One thing."), page("Objects", "One thing."));

    assertThat(corpus.titles("objects")).containsExactly("Objects", "Object");
    assertThat(corpus.titles("object")).containsExactly("Object", "Objects");
  }

  @Test
  void stopWordsAreThoseOfTheLanguageThatTheQueryIsIn() throws IOException {
    Corpus corpus =
        Corpus.of(
            page("Metal", "All about die casting."),
            page("Fishing", "Casting a line."),
            german("Zelte", "Zelte im Wald."),
            german("Seile", "Die Seile."),
            german("Karten", "Die Karten."));

    assertThat(corpus.titles("die zelte")).containsExactly("Zelte");
    assertThat(corpus.titles("die casting")).startsWith("Metal").contains("Seile");
  }

  @ParameterizedTest
  @CsvSource({
    "pt, informações, informação",
    "pt, informação, informacao",
    "pt, informacao, informação",
    "fr, réservée, réserver",
    "fr, sécurité, securite",
    "es, informaciones, información"
  })
  void aWordIsFoundByItsStemWithOrWithoutAccents(String language, String written, String typed)
      throws IOException {
    Corpus corpus =
        Corpus.of(
            new Source.Document(
                HttpUrl.get("https://shop.example/"),
                "Found",
                written,
                "",
                new Language(language),
                null));

    assertThat(corpus.titles(typed)).containsExactly("Found");
  }

  @Test
  void aPhraseOfStopWordsIsEnoughToMatch() throws IOException {
    Corpus corpus =
        Corpus.of(
            page("Band", "About the who."),
            page("Box office", "Tickets for the who."),
            page("Other", "Tickets."));

    assertThat(corpus.titles("\"the who\" tickets")).containsExactly("Box office", "Band");
  }

  @Test
  void aPlaceEndsAtAStepOfThePath() throws IOException {
    Corpus corpus =
        Corpus.of(
            Stream.of("help", "help/tents", "helpdesk")
                .map(path -> Corpus.text("https://shop.example/" + path, path, "tent"))
                .toArray(Source.Document[]::new));

    assertThat(corpus.titles("tent site:shop.example/help"))
        .containsExactlyInAnyOrder("help", "help/tents");
  }

  @Test
  void aDeletedPagesWordIsNoCorrection() throws IOException {
    Corpus corpus =
        Corpus.of(
            IntStream.range(0, 50)
                .mapToObj(number -> page("Page " + number, number == 0 ? "confidential" : "tent"))
                .toArray(Source.Document[]::new));
    assertThat(corpus.search("confidental").correction()).isEqualTo("confidential");

    corpus.change(Set.of(page("Page 0", "confidential").url()), List.of());

    assertThat(corpus.search("confidental").correction()).isNull();
  }

  private static Source.Document german(String title, String text) {
    return new Source.Document(
        HttpUrl.get("https://shop.example/de/" + title), title, text, "", new Language("de"), null);
  }

  @Test
  void wordsSideBySideBeatWordsApartOrReversed() throws IOException {
    Corpus corpus =
        Corpus.of(
            page("Apart", "rain x x x x x x jacket"),
            page("Reversed", "x x x jacket rain x x x"),
            page("Together", "x x x rain jacket x x x"));

    assertThat(corpus.titles("rain jacket")).containsExactly("Together", "Reversed", "Apart");
  }

  @Test
  void stopWordsCountOnlyWhereThereIsNothingElse() throws IOException {
    Corpus corpus = Corpus.of(page("The Who", "A band."), page("Tents", "For two."));

    assertThat(corpus.titles("the tents")).containsExactly("Tents");
    assertThat(corpus.titles("the who")).containsExactly("The Who");
  }

  @Test
  void aScriptWithoutSpacesIsFoundByItsWordsAndCharacters() throws IOException {
    Corpus corpus = Corpus.of(page("Tokyo", "私は東京都に住んでいます"), page("Kyoto", "京の東にある"));

    assertThat(corpus.titles("東京")).containsExactly("Tokyo");
    assertThat(corpus.titles("京")).containsExactlyInAnyOrder("Tokyo", "Kyoto");
    assertThat(corpus.results("東京都", 1).getFirst().highlights()).containsExactly(List.of(2, 5));
  }

  @Test
  void aLanguageWithSignsInItsNameIsNotItsLetter() throws IOException {
    Corpus corpus =
        Corpus.of(
            page("One", "Written in C."),
            page("Two", "Written in C++."),
            page("Three", "Written in C#."));

    assertThat(corpus.titles("c++")).containsExactly("Two");
    assertThat(corpus.titles("C#")).containsExactly("Three");
  }

  @Test
  void aTotalThatIsNotExactIsALowerBound() throws IOException {
    String tooManyToScan = IntStream.range(0, 10).mapToObj(word -> " w" + word).collect(joining());
    Corpus corpus =
        Corpus.of(
            IntStream.range(0, 1500)
                .mapToObj(number ->
                    page("Page " + number, number < 1200 ? "tent" + tooManyToScan : "rope"))
                .toArray(Source.Document[]::new));

    assertThat(corpus.search("tent").total()).isEqualTo(new Search.Total(1200, true));
    assertThat(corpus.search("tent rope").total()).isEqualTo(new Search.Total(1500, true));
    assertThat(corpus.search("rope" + tooManyToScan).total())
        .isEqualTo(new Search.Total(1200, false));
  }
}
