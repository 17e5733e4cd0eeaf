package dev.waymark.common.typeahead.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import org.junit.jupiter.api.Test;

class TextFuzzTest {
  @Test
  void aQueryIsRefusedOrFitsItsRecordsAndReadsAsItself() {
    Fuzz.of("System  Design ", "İstanbul STRASSE ｓｙｓ", "がっこう йод c++ 🏕", "ΐ ﬃ e\u0301\u0323")
        .upTo(1_000_000)
        .check(typed -> {
          Prefix prefix = Prefix.of(typed);
          if (!(Query.parse(typed) instanceof Query.Parsed.Valid(Query query))) {
            return false;
          }
          assertThat(Query.of(query.text())).isEqualTo(query);
          assertThat(query.key()).hasSizeBetween(1, Query.MAX_BYTES).doesNotContain(0);
          assertThat(prefix.text().stripTrailing()).isEqualTo(query.text());
          return true;
        });
  }
}
