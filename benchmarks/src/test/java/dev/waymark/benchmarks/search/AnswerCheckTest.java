package dev.waymark.benchmarks.search;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.benchmarks.load.FakeServer;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnswerCheckTest {
  private static final List<Page> PAGES =
      List.of(
          new Page(0, "Tents", "Pitching takes minutes on a pitch"),
          new Page(1, "Boots", "Leather"),
          new Page(2, "Pitch", "Tar"));
  private static final String RIGHT =
      """
      {"url":"https://site.example/0","title":"Tents","snippet":"Pitching takes","highlights":[[0,8]]}
      """;

  @Test
  void aMatchingPageWithItsWordHighlightedPasses() throws Exception {
    check(RIGHT);
  }

  @Test
  void aShortAnswerMustHaveThePageThatTheQueryCameFrom() {
    assertThatThrownBy(() -> check("")).hasMessageContaining("it gives only []");
  }

  @Test
  void aPageWithoutTheWordFails() {
    String boots = RIGHT.replace("/0", "/1").replace("Tents", "Boots");

    assertThatThrownBy(() -> check(RIGHT + "," + boots)).hasMessageContaining("1 have a word");
  }

  @Test
  void aHighlightOnAnotherWordFails() {
    assertThatThrownBy(() -> check(RIGHT.replace("[0,8]", "[9,14]")))
        .hasMessageContaining("highlights no word");
  }

  @Test
  void aPageNeedsAHighlightUnlessOnlyItsTitleHasTheWord() throws Exception {
    String plain = RIGHT.replace("[0,8]", "");

    check(RIGHT + "," + plain.replace("/0", "/2").replace("Tents", "Pitch"));
    assertThatThrownBy(() -> check(plain)).hasMessageContaining("highlights no word");
  }

  private static void check(String results) throws Exception {
    try (var server =
        FakeServer.start(
            exchange -> FakeServer.answer(exchange, 200, "{\"results\":[" + results + "]}"))) {
      AnswerCheck.run(
          WaymarkPages.engine(server.url()),
          new Corpus("test", PAGES.size(), PAGES::get),
          List.of(new Corpus.Query("pitch", 0)));
    }
  }
}
