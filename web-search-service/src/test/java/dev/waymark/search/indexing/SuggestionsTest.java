package dev.waymark.search.indexing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.typeahead.text.Query;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuggestionsTest {
  @Test
  void aTitleLosesItsNumberAndWhatOthersShareAndIsCutAfterAWord() {
    List<String> titles =
        List.of(
            "Tents | Shop",
            "Shop – Boots",
            "2.1. Ropes (Shop)",
            "2.5 kg stoves",
            "Dr. Peg",
            "Tents | Shop",
            "long ".repeat(20),
            "");

    assertThat(Suggestions.of(titles))
        .extracting(Query::text)
        .containsExactly(
            "tents", "boots", "ropes", "2.5 kg stoves", "dr. peg", "long ".repeat(10).strip());
  }
}
