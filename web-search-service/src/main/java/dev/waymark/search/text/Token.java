package dev.waymark.search.text;

/// A word where it stands in a text.
///
/// @param word in lower case, and without accents on Latin and Greek letters
/// @param position counts words, from 0
/// @param start in UTF-16 units, as is the end
public record Token(String word, int position, int start, int end) {}
