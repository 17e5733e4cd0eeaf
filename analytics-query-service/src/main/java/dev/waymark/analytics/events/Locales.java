package dev.waymark.analytics.events;

import static java.util.stream.Collectors.toSet;

import java.util.Currency;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/// The English names of countries and languages, so that `DE`, `de` and `Germany` share a row. What
/// is not recognised stays as it is.
public final class Locales {
  private static final Map<String, String> COUNTRIES =
      new HashMap<>(Map.of("uk", "United Kingdom"));
  private static final Map<String, String> LANGUAGES = new HashMap<>();
  private static final Set<String> CURRENCIES =
      Currency.availableCurrencies().map(Currency::getCurrencyCode).collect(toSet());

  static {
    for (String code : Locale.getISOCountries()) {
      enter(COUNTRIES, code, Locale.of("", code).getDisplayCountry(Locale.ENGLISH));
    }
    for (String code : Locale.getISOLanguages()) {
      enter(LANGUAGES, code, Locale.of(code).getDisplayLanguage(Locale.ENGLISH));
    }
  }

  private Locales() {}

  /// Whether it is a country's code or name.
  public static boolean isCountry(String text) {
    return COUNTRIES.containsKey(text.toLowerCase(Locale.ROOT));
  }

  public static boolean isCurrency(String code) {
    return CURRENCIES.contains(code);
  }

  static String countryNamed(String text) {
    return COUNTRIES.getOrDefault(text.toLowerCase(Locale.ROOT), text);
  }

  /// Reads tags such as `en-GB` too.
  static String languageNamed(String text) {
    boolean isTag = text.length() > 2 && (text.charAt(2) == '-' || text.charAt(2) == '_');
    return LANGUAGES.getOrDefault(
        (isTag ? text.substring(0, 2) : text).toLowerCase(Locale.ROOT), text);
  }

  private static void enter(Map<String, String> names, String code, String name) {
    names.put(code.toLowerCase(Locale.ROOT), name);
    names.put(name.toLowerCase(Locale.ROOT), name);
  }
}
