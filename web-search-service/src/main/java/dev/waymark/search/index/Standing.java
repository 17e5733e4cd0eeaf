package dev.waymark.search.index;

/// A page's place among the links of its site.
///
/// @param pageRank 1 on average
/// @param inlinks how many other pages link to it
public record Standing(float pageRank, int inlinks) {}
