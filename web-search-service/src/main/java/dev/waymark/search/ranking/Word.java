package dev.waymark.search.ranking;

import dev.waymark.search.index.PageRecord;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.TermStates;
import org.apache.lucene.util.BytesRef;

/// A word of a query, as an index knows it.
///
/// @param terms its stem in each language that has it, with their places in [Schema#WEIGHTED]
/// @param keys the same stems, as a [PageRecord] finds them
/// @param pages about how many have it
/// @param rarity BM25's inverse document frequency
/// @param weight its rarity, and more if the query repeats it
record Word(
    String text,
    Map<BytesRef, TermStates> terms,
    List<PageRecord.Key> keys,
    int pages,
    float rarity,
    float weight) {}
