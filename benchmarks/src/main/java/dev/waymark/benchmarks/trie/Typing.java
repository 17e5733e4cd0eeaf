package dev.waymark.benchmarks.trie;

/// When a person stops typing.
public enum Typing {
  /// At the first prefix whose ten suggestions hold their query.
  UNTIL_SUGGESTED,
  /// Never, so that most prefixes are long and have a single match.
  TO_THE_END
}
