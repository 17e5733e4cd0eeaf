package dev.waymark.search.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.search.index.PageRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/// The passage of a page that best shows why it was found.
record Snippet(String text, List<List<Integer>> highlights) {
  /// In bytes of UTF-8, as are all lengths here: a script with long characters says more in each.
  private static final int LENGTH = 240;

  /// How far before its first match a snippet may begin.
  private static final int LEAD = 60;

  private static final String CUT = "…";

  static Snippet of(PageRecord page, List<Word> words) throws IOException {
    var passages = new Passages(page, words);
    int focus = passages.bestStart(LENGTH - LEAD);
    int from = Math.max(0, focus - LEAD);
    byte[] around = page.text(from, focus + LENGTH + 1);
    int start = from == 0 ? 0 : sentenceStart(around, focus - from);
    boolean cutBefore = start < 0;
    if (cutBefore) {
      start = wordStart(around, focus - from);
    }
    int end = around.length <= start + LENGTH ? around.length : wordEnd(around, start + LENGTH);

    var snippet = new StringBuilder(LENGTH + 2).append(cutBefore ? CUT : "");
    var highlights = new ArrayList<List<Integer>>();
    int done = start;
    for (Passages.Match match : passages.matchesIn(from + start, from + end)) {
      int matchStart = match.start() - from;
      int matchEnd = match.end() - from;
      if (matchEnd > done) {
        // Pairs of characters overlap, and make one highlight.
        int first =
            matchStart <= done && !highlights.isEmpty()
                ? highlights.removeLast().getFirst()
                : snippet.append(decode(around, done, matchStart)).length();
        highlights.add(
            List.of(
                first,
                snippet.append(decode(around, Math.max(done, matchStart), matchEnd)).length()));
        done = matchEnd;
      }
    }
    snippet.append(decode(around, done, end)).append(end < around.length ? CUT : "");
    return new Snippet(snippet.toString().replace('\n', ' '), highlights);
  }

  /// Where the sentence or line that holds an offset begins, or -1 if that is out of sight.
  private static int sentenceStart(byte[] text, int offset) {
    for (int at = offset; at >= 2; at--) {
      if (text[at - 1] == '\n' || (text[at - 1] == ' ' && ".!?".indexOf(text[at - 2]) >= 0)) {
        return at;
      }
    }
    return -1;
  }

  private static int wordStart(byte[] text, int atMost) {
    for (int at = 1; at <= atMost; at++) {
      if (text[at - 1] == ' ') {
        return at;
      }
    }
    return characterStart(text, Math.min(atMost, 3));
  }

  private static int wordEnd(byte[] text, int atMost) {
    for (int at = atMost; at > atMost - LEAD / 2; at--) {
      if (text[at] == ' ' || text[at] == '\n') {
        return at;
      }
    }
    return characterStart(text, atMost);
  }

  private static int characterStart(byte[] text, int offset) {
    int at = offset;
    while ((text[at] & 0xC0) == 0x80) {
      at--;
    }
    return at;
  }

  private static String decode(byte[] text, int from, int to) {
    return new String(text, from, to - from, UTF_8);
  }
}
