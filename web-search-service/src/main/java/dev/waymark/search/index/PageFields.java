package dev.waymark.search.index;

import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Content;
import dev.waymark.search.text.Titles;
import dev.waymark.search.text.Token;
import dev.waymark.search.text.Tokens;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.util.MathUtil;
import org.apache.lucene.util.UnicodeUtil;

/// Turns one page into the fields of the [Schema].
final class PageFields {
  /// How many occurrences in the body one counts for. A heading is in the body as well.
  private static final double TITLE_WEIGHT = 3;

  private static final double HEADING_WEIGHT = 1;
  private static final double URL_WEIGHT = 1;
  private static final double ANCHOR_WEIGHT = 2;

  /// BM25 divides by a page's length. Beyond this many words, the title's weight grows to make up
  /// for it.
  private static final double USUAL_LENGTH = 500;

  /// As a name, the page's own title or heading counts as much as seven links do.
  private static final int OWN_NAME = 3;

  private static final int MAX_NAME_WORDS = 12;

  private static final FieldType WEIGHTED =
      type(IndexOptions.DOCS_AND_FREQS, /* hasLength= */ true);
  private static final FieldType POSITIONS =
      type(IndexOptions.DOCS_AND_FREQS_AND_POSITIONS, /* hasLength= */ false);
  private static final FieldType NAMES = type(IndexOptions.DOCS_AND_FREQS, /* hasLength= */ false);
  private static final FieldType SPELLINGS = type(IndexOptions.DOCS, /* hasLength= */ false);

  private final UnaryOperator<String> stemmer;
  private final Map<String, Hits.Builder> hits = new HashMap<>();
  private final Map<String, Integer> names = new HashMap<>();
  private final Set<String> spellings = new HashSet<>();
  private final List<TermList.Entry> positions = new ArrayList<>();
  private int lastPosition = -1;

  private PageFields(UnaryOperator<String> stemmer) {
    this.stemmer = stemmer;
  }

  static List<IndexableField> of(IndexedPage page, UnaryOperator<String> stemmer)
      throws IOException {
    return new PageFields(stemmer).read(page);
  }

  private List<IndexableField> read(IndexedPage page) throws IOException {
    Content content = page.content();
    List<Token> title = Tokens.ofPage(content.title());
    // A snippet that began by repeating the title would waste its room.
    String firstLine = content.text().substring(0, content.text().indexOf('\n') + 1);
    boolean repeats =
        firstLine.strip().equals(content.title())
            || Titles.partsOf(content.title()).contains(firstLine.strip());
    String text = repeats ? content.text().substring(firstLine.length()) : content.text();
    List<Token> body = Tokens.ofPage(text);
    double titleWeight = TITLE_WEIGHT * Math.max(1, body.size() / USUAL_LENGTH);
    title.forEach(word -> place(word, word.position(), 0, 0, titleWeight));
    placeBody(body, text);
    content.headings().forEach(heading -> weigh(heading, HEADING_WEIGHT));
    weigh(
        String.join(" ", page.url().pathSegments()).replaceFirst("(?:index)?\\.\\w{2,5}$", ""),
        URL_WEIGHT);
    readAnchors(page.anchors());
    Stream.of(
            List.of(content.title()),
            Titles.partsOf(content.title()),
            content.headings().stream().limit(1).toList())
        .flatMap(List::stream)
        .flatMap(this::namesOf)
        .distinct()
        .forEach(name -> names.merge(name, OWN_NAME, Integer::sum));

    var fields = new ArrayList<IndexableField>();
    fields.add(
        field(
            Schema.WEIGHTED,
            WEIGHTED,
            hits.entrySet().stream()
                .map(term -> TermList.Entry.of(term.getKey(), term.getValue().frequency()))));
    fields.add(field(Schema.POSITIONS, POSITIONS, positions.stream()));
    fields.add(
        field(
            Schema.NAMES,
            NAMES,
            names.entrySet().stream()
                .map(name -> TermList.Entry.of(name.getKey(), name.getValue()))));
    fields.add(
        field(
            Schema.SPELLINGS,
            SPELLINGS,
            spellings.stream().map(word -> TermList.Entry.of(word, 1))));
    placesOf(page.url()).forEach(place -> fields.add(keyword(Schema.PLACES, place)));
    fields.add(keyword(Schema.LANGUAGE, content.language().code()));
    fields.add(keyword(Schema.ID, Schema.idTerm(page.id()).text()));
    fields.add(new NumericDocValuesField(Schema.ID, page.id()));
    fields.add(new NumericDocValuesField(Schema.SIGNATURE, page.signature()));
    fields.add(
        new StoredField(
            Schema.RECORD,
            PageRecord.write(
                hits,
                names,
                title.size(),
                new PageRecord.Label(page.url().toString(), content.title(), content.attributes()),
                text)));
    return fields;
  }

  private void placeBody(List<Token> body, String text) {
    int character = 0;
    int offset = 0;
    for (Token word : body) {
      offset += UnicodeUtil.calcUTF16toUTF8Length(text, character, word.start() - character);
      character = word.start();
      place(
          word,
          Schema.BODY_START + word.position(),
          offset,
          offset + UnicodeUtil.calcUTF16toUTF8Length(text, character, word.end() - character),
          1);
    }
  }

  private void place(Token word, int position, int start, int end, double weight) {
    for (String term : termsOf(word)) {
      positions.add(new TermList.Entry(term, 1, position - lastPosition));
      lastPosition = position;
      hitsOf(term).weigh(weight).add(position, start, end);
    }
    spellings.add(word.word());
  }

  private Hits.Builder hitsOf(String term) {
    return hits.computeIfAbsent(term, _ -> new Hits.Builder());
  }

  /// Its stem, and if that is another, the one that it has when it is typed without accents.
  private List<String> termsOf(Token word) {
    String term = stemmer.apply(word.accented());
    String plain = word.hasAccents() ? stemmer.apply(word.word()) : term;
    return plain.equals(term) ? List.of(term) : List.of(term, plain);
  }

  private Stream<String> termsOf(String text) {
    return Tokens.ofPage(text).stream().flatMap(word -> termsOf(word).stream());
  }

  private void weigh(String text, double weight) {
    termsOf(text).forEach(term -> hitsOf(term).weigh(weight));
  }

  /// A link in every page's menu is not thousands of times as telling as one, so links count by
  /// their logarithm.
  private void readAnchors(Map<String, Integer> anchors) {
    var linksByTerm = new HashMap<String, Integer>();
    var linksByName = new HashMap<String, Integer>();
    anchors.forEach((text, links) -> {
      termsOf(text).forEach(term -> linksByTerm.merge(term, links, Integer::sum));
      namesOf(text).forEach(name -> linksByName.merge(name, links, Integer::sum));
    });
    linksByTerm.forEach(
        (term, links) -> hitsOf(term).weigh(ANCHOR_WEIGHT * MathUtil.log(2, 1.0 + links)));
    linksByName.forEach((name, links) -> names.put(name, MathUtil.log(1L + links, 2)));
  }

  private Stream<String> namesOf(String text) {
    List<Token> words = Tokens.ofQuery(text);
    return words.isEmpty() || words.size() > MAX_NAME_WORDS
        ? Stream.of()
        : Stream.of(Schema.nameOf(words, stemmer), Schema.exactNameOf(words));
  }

  private static Stream<String> placesOf(HttpUrl url) {
    return Stream.concat(
        Stream.of(Addresses.hostOf(url), Addresses.hostOf(url) + url.encodedPath()),
        Stream.iterate(
            url.host(), host -> !host.isEmpty(), host -> host.replaceFirst("[^.]*\\.?", "")));
  }

  private static IndexableField field(String name, FieldType type, Stream<TermList.Entry> terms) {
    return new Field(name, new TermList(terms.toList().iterator()), type);
  }

  private static IndexableField keyword(String name, String value) {
    return new StringField(name, value, Field.Store.NO);
  }

  private static FieldType type(IndexOptions options, boolean hasLength) {
    var type = new FieldType();
    type.setIndexOptions(options);
    type.setOmitNorms(!hasLength);
    type.freeze();
    return type;
  }
}
