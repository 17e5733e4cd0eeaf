package dev.waymark.search.text;

/// A word where it stands in a text.
///
/// @param word in lower case, and without accents on Latin and Greek letters
/// @param accented the same with its accents, by which stemmers know many endings
/// @param position counts words, from 0
/// @param start in UTF-16 units, as is the end
public record Token(String word, String accented, int position, int start, int end) {
  public boolean hasAccents() {
    return !word.equals(accented);
  }
}
