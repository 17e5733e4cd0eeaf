package dev.waymark.search.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import dev.waymark.search.text.Token;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuestionFuzzTest {
  @Test
  void anyTextIsAQuestionWhoseWordsLieInIt() {
    Fuzz.of(
            "c++ \"a phrase\" -word -„zwei Wörter“ site:shop.example/a -site:b pg_dump",
            "東京の天気 ไทย e\u0301 AND *")
        .check(typed -> {
          List<Token> words = Question.parse(typed).words();
          assertThat(words)
              .hasSizeLessThanOrEqualTo(128)
              .allMatch(word -> word.start() < word.end() && word.end() <= typed.length());
          return !words.isEmpty();
        });
  }
}
