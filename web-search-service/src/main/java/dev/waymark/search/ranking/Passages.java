package dev.waymark.search.ranking;

import dev.waymark.search.index.PageRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/// Where the words of a query stand in one page's body, in bytes of its UTF-8.
final class Passages {
  /// How much more a word counts if it stands right beside the others.
  private static final float SIDE_BY_SIDE = 1.25f;

  /// An occurrence of a word.
  record Match(int start, int end) {}

  /// A word that the body has, with a cursor in its [spans][Hits#spans] that only moves on.
  private static final class Occurrences {
    final float rarity;
    final int[] spans;
    int cursor;

    Occurrences(float rarity, int[] spans) {
      this.rarity = rarity;
      this.spans = spans;
    }

    void moveNearestTo(int offset) {
      while (cursor + 2 < spans.length && spans[cursor + 2] - offset <= offset - spans[cursor]) {
        cursor += 2;
      }
    }
  }

  /// The rarest first.
  private final List<Occurrences> words = new ArrayList<>();

  Passages(PageRecord page, List<Word> asked) throws IOException {
    for (Word word : asked) {
      int[] spans = page.hitsOf(word.keys()).spans();
      if (spans.length > 0) {
        words.add(new Occurrences(word.rarity(), spans));
      }
    }
    words.sort((one, other) -> Float.compare(other.rarity, one.rarity));
  }

  /// Where the best passage of at most some length has its first match, or 0 if there is none.
  ///
  /// Each occurrence of the rarest word is tried, with the nearest of each other word that fits.
  /// The earliest wins of those that have the rarest words, and the most of them side by side.
  int bestStart(int length) {
    if (words.isEmpty()) {
      return 0;
    }
    int[] anchors = words.getFirst().spans;
    float ideal = 0;
    for (int word = 1; word < words.size(); word++) {
      ideal += words.get(word).rarity * SIDE_BY_SIDE;
    }
    int best = 0;
    float bestValue = -1;
    for (int anchor = 0; anchor < anchors.length && bestValue < ideal; anchor += 2) {
      int start = anchors[anchor];
      int end = anchors[anchor + 1];
      float value = 0;
      for (int word = 1; word < words.size(); word++) {
        Occurrences other = words.get(word);
        other.moveNearestTo(anchors[anchor]);
        int otherStart = other.spans[other.cursor];
        int otherEnd = other.spans[other.cursor + 1];
        if (Math.max(end, otherEnd) - Math.min(start, otherStart) <= length) {
          value +=
              other.rarity * (otherStart <= end + 1 && otherEnd >= start - 1 ? SIDE_BY_SIDE : 1);
          start = Math.min(start, otherStart);
          end = Math.max(end, otherEnd);
        }
      }
      if (value > bestValue) {
        best = start;
        bestValue = value;
      }
    }
    return best;
  }

  /// Those that lie wholly in a range, in the order of the text.
  List<Match> matchesIn(int from, int to) {
    var matches = new ArrayList<Match>();
    for (Occurrences word : words) {
      int[] spans = word.spans;
      for (int at = 0; at < spans.length && spans[at + 1] <= to; at += 2) {
        if (spans[at] >= from) {
          matches.add(new Match(spans[at], spans[at + 1]));
        }
      }
    }
    matches.sort((one, other) -> Integer.compare(one.start, other.start));
    return matches;
  }
}
