package dev.waymark.search.ranking;

import dev.waymark.search.text.Language;
import dev.waymark.search.text.Token;
import dev.waymark.search.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What someone typed, taken apart. Any text is one.
///
/// @param words all that are asked for, in order, those of phrases included
/// @param phrases which a page must have
/// @param exclusions words and phrases that it must not have
/// @param places from `site:`; it must be in one of them
record Question(
    List<Token> words,
    List<List<Token>> phrases,
    List<List<Token>> exclusions,
    List<String> places,
    List<String> excludedPlaces) {
  /// What comes after so many characters or words is ignored.
  static final int MAX_LENGTH = 2000;

  private static final int MAX_WORDS = 128;

  private static final Pattern PIECE =
      Pattern.compile(
          "(?U)(?<not>(?<!\\S)-(?!-))?+(?:[\"“„](?<phrase>[^\"“”]*+)[\"“”]|(?i:site):(?<place>\\S++)|(?<plain>[^\\s\"“„]++))");

  static Question parse(String typed) {
    var question =
        new Question(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    Matcher piece = PIECE.matcher(typed).region(0, Math.min(typed.length(), MAX_LENGTH));
    for (int room = MAX_WORDS; room > 0 && piece.find(); ) {
      boolean excluded = piece.group("not") != null;
      if (piece.group("place") != null) {
        (excluded ? question.excludedPlaces : question.places).add(piece.group("place"));
        room--;
        continue;
      }
      String kind = piece.group("phrase") != null ? "phrase" : "plain";
      int start = piece.start(kind);
      List<Token> words =
          Tokens.ofQuery(piece.group(kind)).stream()
              .limit(room)
              .map(word ->
                  new Token(
                      word.word(),
                      word.accented(),
                      word.position(),
                      start + word.start(),
                      start + word.end()))
              .toList();
      room -= words.size();
      if (!words.isEmpty()) {
        question.add(words, excluded, kind.equals("phrase"));
      }
    }
    return question;
  }

  private void add(List<Token> piece, boolean excluded, boolean quoted) {
    if (excluded) {
      exclusions.add(piece);
      return;
    }
    words.addAll(piece);
    if (quoted) {
      phrases.add(piece);
    }
  }

  /// The words that are scored: all but the stop words, unless there are no others.
  List<Token> tellingWords(Language language) {
    List<Token> telling = words.stream().filter(word -> !language.isStopWord(word.word())).toList();
    return telling.isEmpty() ? words : telling;
  }
}
