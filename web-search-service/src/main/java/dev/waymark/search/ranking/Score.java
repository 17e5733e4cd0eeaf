package dev.waymark.search.ranking;

import com.fasterxml.jackson.annotation.JsonProperty;

/// The parts of a page's score for a query; see [Ranking].
///
/// @param pageRank the factor on the sum of the others
public record Score(float text, float name, float title, float proximity, float pageRank) {
  @JsonProperty
  public float total() {
    return (text + name + title + proximity) * pageRank;
  }
}
