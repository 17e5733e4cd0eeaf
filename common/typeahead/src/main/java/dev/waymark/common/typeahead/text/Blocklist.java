package dev.waymark.common.typeahead.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Terms that keep a query from being shown. A query is blocked if a term's [Words] stand in it one
/// after another, both folded as for matching.
///
/// The terms form a trie of words, so a check costs a few hash lookups for each word of the query,
/// however many terms there are.
public final class Blocklist {
  public static final Blocklist EMPTY = new Blocklist(List.of());

  /// Weak keys are compared by identity, and go when the directory replaces a site's list.
  private static final LoadingCache<List<String>, Blocklist> COMPILED =
      Caffeine.newBuilder().weakKeys().build(Blocklist::new);

  private static final class Node {
    final Map<String, Node> next = new HashMap<>(2);
    boolean endsTerm;
  }

  private final Node root = new Node();

  private Blocklist(List<String> terms) {
    for (String term : terms) {
      Node node = root;
      for (String word : wordsOf(term)) {
        node = node.next.computeIfAbsent(word, _ -> new Node());
      }
      node.endsTerm = true;
    }
  }

  /// Costs one lookup if this very list, which must never change, was given before.
  public static Blocklist of(List<String> terms) {
    return terms.isEmpty() ? EMPTY : COMPILED.get(terms);
  }

  /// A term without a word, such as `...`, would block nothing.
  public static boolean hasWord(String term) {
    return !wordsOf(term).isEmpty();
  }

  public boolean isEmpty() {
    return root.next.isEmpty();
  }

  public boolean blocks(Query query) {
    return !isEmpty() && hasTerm(Words.of(Normaliser.key(query.text())));
  }

  /// Whether every query whose [Query#key] starts with these bytes is blocked. They may end within
  /// a character.
  public boolean blocksAllStartingWith(byte[] start) {
    CharBuffer whole = CharBuffer.allocate(start.length);
    UTF_8.newDecoder().decode(ByteBuffer.wrap(start), whole, /* endOfInput= */ false);
    return hasTerm(Words.completeIn(whole.flip().toString()));
  }

  private boolean hasTerm(List<String> words) {
    for (int first = 0; first < words.size(); first++) {
      Node node = root;
      for (int i = first; i < words.size() && (node = node.next.get(words.get(i))) != null; i++) {
        if (node.endsTerm) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<String> wordsOf(String term) {
    return Words.of(Normaliser.key(Normaliser.display(term)));
  }
}
