package dev.waymark.common.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Changes samples a few tokens at a time, so that most of their grammar survives and a parser is
/// reached in its depths.
final class Mutations {
  private static final Pattern TOKEN = Pattern.compile("(?s)\\d++|\\p{L}++|.");

  /// The same, but that a number or a string of JSON is one.
  private static final Pattern VALUE =
      Pattern.compile("(?s)\"[^\"]*+\"|-?\\d++(?:\\.\\d++)?|\\p{L}++|.");

  private static final List<String> NUMBERS =
      List.of(
          "0",
          "00",
          "1",
          "-1",
          "13",
          "24",
          "29",
          "31",
          "32",
          "53",
          "60",
          "99",
          "256",
          "0.5",
          "1900",
          "9999",
          "65536",
          "2147483647",
          "2147483648",
          "-2147483648",
          "9223372036854775807",
          "-9223372036854775808",
          "99999999999999999999",
          "1e308",
          "1e999999999",
          "1e-999999999",
          "٣",
          "１２");

  private static final List<String> VALUES =
      List.of(
          "null",
          "true",
          "\"\"",
          "\" \"",
          "[]",
          "{}",
          "[null]",
          "[[]]",
          "{\"\":0}",
          "\"\\u0000\"",
          "\"\\ud800\"",
          "\"NaN\"",
          "\"1e400\"",
          "\"-1\"");

  private static final List<String> PIECES =
      Stream.concat(
              "\0\t\n\r\f\033 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\u007f\u0080\u00a0\u00ad\u00ff\u2028\ufeff\ufffd\udfff\ud83déİßǅ。ﷺ😀か"
                  .codePoints()
                  .mapToObj(Character::toString),
              Stream.of(
                  "%00",
                  "%2e",
                  "%ff",
                  "%C3",
                  "..",
                  "//",
                  "xn--",
                  "0x",
                  "\u0301\u0323",
                  "\u007f\u00ff\u00ff\u00ff"))
          .toList();

  /// One in so many inputs repeats a part of itself up to the limit, which finds what takes
  /// quadratic time, or a deep stack.
  private static final int LONG_ONE_IN = 100;

  private final List<String> samples;
  private final int maxLength;
  private final Random random;

  Mutations(List<String> samples, int maxLength, Random random) {
    this.samples = samples;
    this.maxLength = maxLength;
    this.random = random;
  }

  String next() {
    List<String> tokens = anySample();
    do {
      change(tokens);
    } while (random.nextBoolean());
    if (random.nextInt(LONG_ONE_IN) == 0) {
      List<String> part = anyPart(tokens);
      String unit = part.isEmpty() ? any(PIECES) : String.join("", part);
      part.add(
          unit.repeat(Math.max(0, maxLength - String.join("", tokens).length()) / unit.length()));
    }
    String input = String.join("", tokens);
    return input.substring(0, Math.min(input.length(), maxLength));
  }

  private void change(List<String> tokens) {
    List<String> part = anyPart(tokens);
    switch (random.nextInt(10)) {
      case 0 -> part.clear();
      case 1 -> part.addAll(List.copyOf(part));
      case 2 -> part.add(any(PIECES));
      case 3 -> part.addAll(anyPart(anySample()));
      case 4 -> {
        part.clear();
        part.add(any(PIECES));
      }
      case 5 -> tokens.subList(random.nextInt(tokens.size() + 1), tokens.size()).clear();
      default -> replaceWord(tokens);
    }
  }

  /// Puts another of its kind in the place of a number, a word or a string.
  private void replaceWord(List<String> tokens) {
    int[] words = IntStream.range(0, tokens.size()).filter(at -> isWord(tokens.get(at))).toArray();
    if (words.length > 0) {
      int at = words[random.nextInt(words.length)];
      String word = tokens.get(at);
      List<String> others = anySample().stream().filter(Mutations::isWord).toList();
      tokens.set(
          at,
          Character.isDigit(word.charAt(word.length() - 1))
                  || others.isEmpty()
                  || random.nextInt(8) == 0
              ? any(NUMBERS)
              : word.startsWith("\"") && random.nextBoolean() ? any(VALUES) : any(others));
    }
  }

  private static boolean isWord(String token) {
    return token.length() > 1 || Character.isLetterOrDigit(token.charAt(0));
  }

  private List<String> anySample() {
    return (random.nextBoolean() ? TOKEN : VALUE)
        .matcher(any(samples))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /// A view of up to four tokens.
  private List<String> anyPart(List<String> tokens) {
    int from = random.nextInt(tokens.size() + 1);
    return tokens.subList(from, Math.min(tokens.size(), from + random.nextInt(5)));
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
