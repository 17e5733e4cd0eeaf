package dev.waymark.common.typeahead.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlocklistTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ham          | ham                  | true
          ham          | best ham sandwich    | true
          ham          | hammer               | false
          ham          | nottingham           | false
          ham          | ham2                 | false
          ham          | ham's history        | true
          ham          | (ham)                | true
          ham          | ham+eggs             | true
          ham          | h\u00adam            | true
          CAFÉ         | cafe latte           | true
          cafe         | ｃａｆé latte          | true
          strasse      | lange straße         | true
          ice cream    | vegan ice-cream cone | true
          ice-cream    | ice cream            | true
          ice cream    | ice cold cream       | false
          ice cream    | cream ice            | false
          ice cream    | ice ice cream        | true
          c++          | learn c++ fast       | true
          c++          | vitamin c            | false
          c#           | vitamin c            | false
          c#           | c# jobs              | true
          ❤            | i❤️ny                | true
          赌博          | 网上赌博平台           | true
          赌博          | 博物馆                | false
          カジノ         | オンラインカジノ2027     | true
          vpn          | 免费vpn下载           | true
          vpn          | サーバーvpn            | true
          พนัน          | เว็บพนันออนไลน์          | true
          도박          | 온라인 도박            | true
          도박          | 도박사                | false
          иод          | йод                  | false
          कम           | कमी                  | false
          """)
  void aTermBlocksWholeWords(String term, String query, boolean blocked) {
    assertThat(Blocklist.of(List.of("other", term)).blocks(Query.of(query))).isEqualTo(blocked);
  }

  @Test
  void aStartIsBlockedOnlyOnceTheTermsLastWordHasEnded() {
    Blocklist blocklist = Blocklist.of(List.of("ham", "赌博"));
    assertThat(Stream.of("ham ", "a ham-", "赌博"))
        .allMatch(start -> blocklist.blocksAllStartingWith(start.getBytes(UTF_8)));
    assertThat(Stream.of("", "ham", "赌"))
        .noneMatch(start -> blocklist.blocksAllStartingWith(start.getBytes(UTF_8)));
    byte[] halfALetter = Arrays.copyOf("hamø".getBytes(UTF_8), 4);
    assertThat(blocklist.blocksAllStartingWith(halfALetter)).isFalse();
  }

  @Test
  void aTermWithoutAWordBlocksNothing() {
    assertThat(Blocklist.hasWord("...")).isFalse();
    assertThat(Blocklist.of(List.of("...", "ham")).blocks(Query.of("wait..."))).isFalse();
  }
}
