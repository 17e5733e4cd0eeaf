package dev.waymark.common.typeahead.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BucketsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"a", "ab", "a b c", "System design", "Éléphant", "straße", "がっこうへ", "😀😀😀😀"})
  void everyPrefixOfAQueryAsksItsBucket(String text) {
    int bucket = Buckets.of(SiteId.DEFAULT, Query.of(text));
    for (int length = 0; length <= text.codePointCount(0, text.length()); length++) {
      byte[] prefix = Prefix.of(text.substring(0, text.offsetByCodePoints(0, length))).key();
      long asked = Buckets.matching(SiteId.DEFAULT, prefix);

      assertThat(Buckets.contains(asked, bucket)).isTrue();
      assertThat(Long.bitCount(asked)).isEqualTo(length < 3 ? Buckets.COUNT : 1);
    }
  }

  /// A change here strands stored scores in the wrong partition, and needs a new format version.
  @Test
  void theHashIsPartOfTheStoredFormat() {
    assertThat(
            Stream.of("system", "how", "é", "がっこう")
                .map(text -> Buckets.of(new SiteId(7), Query.of(text))))
        .containsExactly(41, 17, 43, 44);
  }
}
