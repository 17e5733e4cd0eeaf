package dev.waymark.search.ranking;

import dev.waymark.search.content.Addresses;
import dev.waymark.search.index.PageRecord;
import dev.waymark.search.index.Schema;
import dev.waymark.search.text.Language;
import dev.waymark.search.text.Token;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermStates;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;

/// A [Question] as Lucene's queries on one index.
final class Plan {
  /// Lucene refuses a longer prefix.
  private static final int MAX_PREFIX_LENGTH = 900;

  private final IndexSearcher searcher;
  private final Question question;
  private final List<UnaryOperator<String>> stemmers;
  private final List<Word> words = new ArrayList<>();
  private final List<int[]> neighbours = new ArrayList<>();
  private final List<BytesRef> names = new ArrayList<>();
  private final List<PageRecord.Key> nameKeys;
  private final List<PageRecord.Key> exactNameKeys;
  private final List<BooleanClause> filters = new ArrayList<>();

  /// @param languages those whose pages may match, of which the first decides the stop words
  Plan(IndexSearcher searcher, Question question, List<Language> languages) throws IOException {
    this.searcher = searcher;
    this.question = question;
    stemmers = languages.stream().map(Language::newStemmer).toList();
    lookUp(question.tellingWords(languages.getFirst()));
    for (UnaryOperator<String> stemmer : stemmers) {
      var name = new BytesRef(Schema.nameOf(question.words(), stemmer));
      if (searcher.getIndexReader().docFreq(new Term(Schema.NAMES, name)) > 0) {
        names.add(name);
      }
    }
    nameKeys = names.stream().map(PageRecord.Key::ofName).toList();
    exactNameKeys =
        names.isEmpty()
            ? List.of()
            : List.of(PageRecord.Key.ofName(new BytesRef(Schema.exactNameOf(question.words()))));
    question.phrases().forEach(phrase -> filter(phrase(phrase), BooleanClause.Occur.FILTER));
    question.exclusions().forEach(phrase -> filter(phrase(phrase), BooleanClause.Occur.MUST_NOT));
    question.excludedPlaces().forEach(place -> filter(place(place), BooleanClause.Occur.MUST_NOT));
    if (!question.places().isEmpty()) {
      filter(anyOf(question.places().stream().map(Plan::place)), BooleanClause.Occur.FILTER);
    }
    if (words.isEmpty()) {
      filter(
          anyOf(
              languages.stream()
                  .map(language -> new TermQuery(new Term(Schema.LANGUAGE, language.code())))),
          BooleanClause.Occur.FILTER);
    }
  }

  private void lookUp(List<Token> typed) throws IOException {
    List<String> stems = typed.stream().map(Token::accented).map(stemmers.getFirst()).toList();
    List<String> distinct = stems.stream().distinct().toList();
    for (String stem : distinct) {
      words.add(lookUp(typed.get(stems.indexOf(stem)), Collections.frequency(stems, stem)));
    }
    for (int second = 1; second < stems.size(); second++) {
      if (!stems.get(second - 1).equals(stems.get(second))) {
        neighbours.add(
            new int[] {
              distinct.indexOf(stems.get(second - 1)), distinct.indexOf(stems.get(second))
            });
      }
    }
  }

  private Word lookUp(Token word, int repeats) throws IOException {
    var terms = new LinkedHashMap<BytesRef, TermStates>();
    int pages = 0;
    for (UnaryOperator<String> stemmer : stemmers) {
      var term = new Term(Schema.WEIGHTED, termOf(word, stemmer));
      TermStates found = TermStates.build(searcher, term, /* needsStats= */ true);
      if (found.docFreq() > 0) {
        terms.put(term.bytes(), found);
        pages += found.docFreq();
      }
    }
    float rarity = Ranking.rarity(pages, searcher.getIndexReader().maxDoc());
    return new Word(
        word.word(),
        terms,
        terms.keySet().stream().map(PageRecord.Key::ofTerm).toList(),
        pages,
        rarity,
        Ranking.weight(rarity, repeats));
  }

  /// The stem of a word as it is typed, unless pages have the word only without its accents.
  private String termOf(Token word, UnaryOperator<String> stemmer) {
    String term = stemmer.apply(word.accented());
    try {
      return !word.hasAccents()
              || searcher.getIndexReader().docFreq(new Term(Schema.WEIGHTED, term)) > 0
          ? term
          : stemmer.apply(word.word());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void filter(Query query, BooleanClause.Occur occur) {
    filters.add(new BooleanClause(query, occur));
  }

  List<Word> words() {
    return words;
  }

  /// The pairs of [#words] that were typed one after the other.
  List<int[]> neighbours() {
    return neighbours;
  }

  /// The whole query as terms of [Schema#NAMES].
  List<BytesRef> nameTerms() {
    return names;
  }

  /// What a page gains by being named, when pages are first chosen.
  float nameWeight() {
    return (float) words.stream().mapToDouble(Word::weight).sum();
  }

  /// The whole query as a name, in each language in which a page has it.
  List<PageRecord.Key> names() {
    return nameKeys;
  }

  /// The same for its words as they are, unless no page has even their stems.
  List<PageRecord.Key> exactNames() {
    return exactNameKeys;
  }

  /// Whether there is nothing to look for. An exclusion alone is not something.
  boolean isEmpty() {
    return words.isEmpty() && question.places().isEmpty();
  }

  boolean hasFilters() {
    return !filters.isEmpty();
  }

  /// The pages with every word.
  Query allWords() {
    var query = new BooleanQuery.Builder().add(filters);
    words.forEach(word -> query.add(scored(word), BooleanClause.Occur.MUST));
    return withName(query).build();
  }

  /// The pages with any word, which are all that match.
  Query anyWord() {
    if (words.isEmpty()) {
      return allWords();
    }
    return withName(
            new BooleanQuery.Builder()
                .add(filters)
                .add(
                    anyOf(words.stream().map(Plan::scored)),
                    // A page with a phrase has some of the words, even if those are stop words.
                    question.phrases().isEmpty()
                        ? BooleanClause.Occur.MUST
                        : BooleanClause.Occur.SHOULD))
        .build();
  }

  /// Gets the pages that the query names among those that are ranked in full.
  private BooleanQuery.Builder withName(BooleanQuery.Builder query) {
    float weight = nameWeight();
    names.forEach(name ->
        query.add(
            new BoostQuery(
                new ConstantScoreQuery(new TermQuery(new Term(Schema.NAMES, name))), weight),
            BooleanClause.Occur.SHOULD));
    return query;
  }

  private static Query scored(Word word) {
    return new BoostQuery(
        anyOf(
            word.terms().entrySet().stream()
                .map(term ->
                    new TermQuery(new Term(Schema.WEIGHTED, term.getKey()), term.getValue()))),
        word.weight());
  }

  private Query phrase(List<Token> phrase) {
    return anyOf(
        stemmers.stream()
            .map(stemmer -> {
              var query = new PhraseQuery.Builder();
              // A single word is also looked for in anchors and the URL.
              String field = phrase.size() == 1 ? Schema.WEIGHTED : Schema.POSITIONS;
              phrase.forEach(
                  word -> query.add(new Term(field, termOf(word, stemmer)), word.position()));
              return query.build();
            }));
  }

  /// A host with those below it, or a path on a host with those below it.
  private static Query place(String typed) {
    HttpUrl url = HttpUrl.parse(typed.contains("://") ? typed : "http://" + typed);
    if (url == null) {
      return anyOf(Stream.of());
    }
    if (url.encodedPath().equals("/")) {
      return new TermQuery(new Term(Schema.PLACES, Addresses.hostOf(url)));
    }

    String path = Addresses.hostOf(url) + url.encodedPath().replaceFirst("/$", "");
    return path.length() > MAX_PREFIX_LENGTH
        ? anyOf(Stream.of())
        : anyOf(
            Stream.of(
                new TermQuery(new Term(Schema.PLACES, path)),
                new PrefixQuery(new Term(Schema.PLACES, path + "/"))));
  }

  private static Query anyOf(Stream<Query> queries) {
    List<Query> all = queries.toList();
    if (all.size() == 1) {
      return all.getFirst();
    }
    var any = new BooleanQuery.Builder();
    all.forEach(query -> any.add(query, BooleanClause.Occur.SHOULD));
    return any.build();
  }
}
