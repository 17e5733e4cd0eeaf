package dev.waymark.search.text;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.waymark.common.typeahead.text.Normaliser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.SnowballStemmer;
import org.tartarus.snowball.ext.ArabicStemmer;
import org.tartarus.snowball.ext.ArmenianStemmer;
import org.tartarus.snowball.ext.BasqueStemmer;
import org.tartarus.snowball.ext.CatalanStemmer;
import org.tartarus.snowball.ext.DanishStemmer;
import org.tartarus.snowball.ext.DutchStemmer;
import org.tartarus.snowball.ext.EnglishStemmer;
import org.tartarus.snowball.ext.EstonianStemmer;
import org.tartarus.snowball.ext.FinnishStemmer;
import org.tartarus.snowball.ext.FrenchStemmer;
import org.tartarus.snowball.ext.GermanStemmer;
import org.tartarus.snowball.ext.GreekStemmer;
import org.tartarus.snowball.ext.HindiStemmer;
import org.tartarus.snowball.ext.HungarianStemmer;
import org.tartarus.snowball.ext.IndonesianStemmer;
import org.tartarus.snowball.ext.IrishStemmer;
import org.tartarus.snowball.ext.ItalianStemmer;
import org.tartarus.snowball.ext.LithuanianStemmer;
import org.tartarus.snowball.ext.NepaliStemmer;
import org.tartarus.snowball.ext.NorwegianStemmer;
import org.tartarus.snowball.ext.PortugueseStemmer;
import org.tartarus.snowball.ext.RomanianStemmer;
import org.tartarus.snowball.ext.RussianStemmer;
import org.tartarus.snowball.ext.SerbianStemmer;
import org.tartarus.snowball.ext.SpanishStemmer;
import org.tartarus.snowball.ext.SwedishStemmer;
import org.tartarus.snowball.ext.TamilStemmer;
import org.tartarus.snowball.ext.TurkishStemmer;
import org.tartarus.snowball.ext.YiddishStemmer;

/// A language, by its ISO 639-1 code. One that Snowball has no stemmer for keeps its words whole.
public record Language(String code) {
  public static final Language ENGLISH = new Language("en");

  private static final Set<String> CODES = Set.of(Locale.getISOLanguages());
  private static final Pattern TAG = Pattern.compile("\\s*([A-Za-z]{2,3})(?:[-_,; ].*)?");
  private static final Map<String, String> THREE_LETTER_CODES =
      CODES.stream()
          .sorted()
          .collect(
              toMap(code -> Locale.of(code).getISO3Language(), code -> code, (first, _) -> first));
  private static final int REMEMBERED_STEMS = 200_000;
  private static final Map<String, Set<String>> STOP_WORDS = new ConcurrentHashMap<>();

  /// The language of a tag such as `de` or `pt-BR`.
  public static Optional<Language> parse(@Nullable String tag) {
    Matcher parts = TAG.matcher(requireNonNullElse(tag, ""));
    String code = parts.matches() ? parts.group(1).toLowerCase(Locale.ROOT) : "";
    return Optional.of(THREE_LETTER_CODES.getOrDefault(code, code))
        .filter(CODES::contains)
        .map(Language::new);
  }

  /// Turns a word into its term: the language, and the stem without accents. It is for one thread.
  public UnaryOperator<String> newStemmer() {
    SnowballStemmer stemmer = snowball();
    var terms = new HashMap<String, String>();
    return word -> {
      if (terms.size() > REMEMBERED_STEMS) {
        terms.clear();
      }
      return terms.computeIfAbsent(word, _ -> code + Normaliser.key(stem(word, stemmer)));
    };
  }

  private static String stem(String word, @Nullable SnowballStemmer stemmer) {
    if (stemmer == null) {
      return word;
    }
    stemmer.setCurrent(word);
    stemmer.stem();
    return stemmer.getCurrent();
  }

  /// Whether a word is too common in this language to say what a query is about.
  public boolean isStopWord(String word) {
    return STOP_WORDS.computeIfAbsent(code, _ -> readStopWords()).contains(word);
  }

  private Set<String> readStopWords() {
    String name = Locale.of(code).getDisplayLanguage(Locale.ENGLISH).toLowerCase(Locale.ROOT);
    try (InputStream list = SnowballFilter.class.getResourceAsStream(name + "_stop.txt")) {
      return list == null
          ? Set.of()
          : WordlistLoader.getSnowballWordSet(list).stream()
              .map(entry -> Tokens.ofQuery(new String((char[]) entry)))
              // Of "won't" only the ending is no word of its own.
              .flatMap(parts -> parts.reversed().stream().limit(1))
              .map(Token::word)
              .collect(toSet());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable SnowballStemmer snowball() {
    return switch (code) {
      case "ar" -> new ArabicStemmer();
      case "ca" -> new CatalanStemmer();
      case "da" -> new DanishStemmer();
      case "de" -> new GermanStemmer();
      case "el" -> new GreekStemmer();
      case "en" -> new EnglishStemmer();
      case "es" -> new SpanishStemmer();
      case "et" -> new EstonianStemmer();
      case "eu" -> new BasqueStemmer();
      case "fi" -> new FinnishStemmer();
      case "fr" -> new FrenchStemmer();
      case "ga" -> new IrishStemmer();
      case "hi" -> new HindiStemmer();
      case "hu" -> new HungarianStemmer();
      case "hy" -> new ArmenianStemmer();
      case "id" -> new IndonesianStemmer();
      case "it" -> new ItalianStemmer();
      case "lt" -> new LithuanianStemmer();
      case "nb", "nn", "no" -> new NorwegianStemmer();
      case "ne" -> new NepaliStemmer();
      case "nl" -> new DutchStemmer();
      case "pt" -> new PortugueseStemmer();
      case "ro" -> new RomanianStemmer();
      case "ru" -> new RussianStemmer();
      case "sr" -> new SerbianStemmer();
      case "sv" -> new SwedishStemmer();
      case "ta" -> new TamilStemmer();
      case "tr" -> new TurkishStemmer();
      case "yi" -> new YiddishStemmer();
      default -> null;
    };
  }
}
