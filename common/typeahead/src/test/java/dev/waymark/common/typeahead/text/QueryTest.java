package dev.waymark.common.typeahead.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTest {
  @ParameterizedTest
  @CsvSource({
    "i, İstanbul",
    "STRASSE, straße",
    "ｓｙｓ, system",
    "cafe, café",
    "résu, resume",
    "ΟΔΟΣ, οδός",
    "ΟΔΟΣ, οδοστρωτήρας",
    "'car  ', car wash"
  })
  void aPrefixMatchesWhateverItsCaseWidthAndAccents(String typed, String stored) {
    assertThat(Query.of(stored).key()).startsWith(Prefix.of(typed).key());
  }

  @ParameterizedTest
  @CsvSource({"か, がっこう", "и, йод", "'car ', carpet"})
  void marksThatMakeAnotherLetterAndATrailingSpaceCount(String typed, String stored) {
    assertThat(new String(Query.of(stored).key(), UTF_8))
        .doesNotStartWith(new String(Prefix.of(typed).key(), UTF_8));
  }

  @Test
  void spellingsOfOneTextAreOneQuery() {
    assertThat(Query.of("  Cafe\u0301\u00a0\t AU\u3000lait\n").text()).isEqualTo("café au lait");
  }

  @Test
  void theLimitCountsCodePointsOfTheStoredForm() {
    assertThat(Query.parse("😀".repeat(50) + "  ")).isInstanceOf(Query.Parsed.Valid.class);
    assertThat(Query.parse("e\u0301".repeat(50))).isInstanceOf(Query.Parsed.Valid.class);
    assertThat(Query.parse("a".repeat(51))).isInstanceOf(Query.Parsed.TooLong.class);
    assertThat(Query.parse(" \0\u2003")).isInstanceOf(Query.Parsed.Blank.class);
  }

  /// The trie's buffers and one-byte lengths rely on this.
  @Test
  void noCharacterNeedsMoreThanItsShareOfAKey() {
    var oversized = new ArrayList<String>();
    for (int character = 0; character <= Character.MAX_CODE_POINT; character++) {
      if (Character.getType(character) != Character.PRIVATE_USE
          && Query.parse(Character.toString(character)) instanceof Query.Parsed.Valid(Query query)
          && query.key().length
              > query.text().codePointCount(0, query.text().length())
                  * Query.MAX_BYTES
                  / Query.MAX_LENGTH) {
        oversized.add(Integer.toHexString(character));
      }
    }
    assertThat(oversized).isEmpty();
  }

  /// Otherwise an exported query would come back as another one, and could not be deleted.
  @Test
  void aStoredQueryParsesToItself() {
    var random = new Random(1);
    int[] awkward =
        "aAİıßẞſΣςΐ ǅﬁ㍿ｶﾞかйЙ\u0301\u0307\u0323\u0345\u00a8\u00a0\u2017\u1100\u1161\u11a8😀\ud83d"
            .codePoints()
            .toArray();
    for (int i = 0; i < 50_000; i++) {
      int[] typed =
          random.ints(1 + random.nextInt(6), 0, awkward.length).map(at -> awkward[at]).toArray();
      if (Query.parse(new String(typed, 0, typed.length))
          instanceof Query.Parsed.Valid(Query query)) {
        assertThat(Query.of(new String(query.utf8(), UTF_8)))
            .as(Arrays.toString(typed))
            .isEqualTo(query);
        assertThat(query.key()).isNotEmpty().doesNotContain(0);
      }
    }
  }
}
