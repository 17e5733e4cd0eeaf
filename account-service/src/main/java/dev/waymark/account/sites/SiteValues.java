package dev.waymark.account.sites;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.common.web.directory.Property;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.requests.Value;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/// Checks each of a site's fields, and gives it in the one spelling that is stored.
final class SiteValues {
  private static final int MAX_NAME_LENGTH = 64;
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");

  private static final int MAX_LIST_SIZE = 100;
  private static final int MAX_RATES = 300;
  private static final double MAX_RATE = 1e12;
  private static final int MAX_RETENTION_DAYS = 36_500;

  private static final int MAX_URL_LENGTH = 2_000;
  static final int MAX_TERMS = 5_000;

  /// The query may not choose the host, which the URL must have ended before it.
  private static final Pattern SEARCH_URL =
      Pattern.compile(
          "https?://[^\\s/?#@{}\\\\]+[/?#][^\\s{}]*"
              + Pattern.quote(Site.SEARCH_TERMS)
              + "[^\\s{}]*");

  private SiteValues() {}

  static boolean isName(String text) {
    return text.length() <= MAX_NAME_LENGTH && NAME.matcher(text).matches();
  }

  static String name(Value value) {
    return value.text(
        MAX_NAME_LENGTH,
        NAME,
        "letters, digits, '.', '_' and '-' from ASCII, starting with a letter or digit");
  }

  static String currency(Value value) {
    return Currency.availableCurrencies()
        .map(Currency::getCurrencyCode)
        .filter(value.text(MAX_NAME_LENGTH)::equalsIgnoreCase)
        .findAny()
        .orElseThrow(() -> value.invalid("must be an ISO 4217 currency code, such as EUR"));
  }

  static List<String> origins(Value value) {
    return value.distinctItems(MAX_LIST_SIZE, Hosts::origin);
  }

  static List<String> shortDomains(Value value) {
    return value.distinctItems(MAX_LIST_SIZE, Hosts::domain);
  }

  static List<String> keyEvents(Value value) {
    return value.distinctItems(
        MAX_LIST_SIZE,
        event ->
            event.text(
                Property.MAX_NAME_LENGTH,
                Property.NAME,
                "letters, digits and '_', starting with a letter"));
  }

  static Map<String, Double> currencyRates(Value value) {
    return value.entries(MAX_RATES, SiteValues::currency, SiteValues::rate);
  }

  static int retentionDays(Value value) {
    return value.wholeNumber(1, MAX_RETENTION_DAYS);
  }

  static String searchUrl(Value value) {
    String url =
        value.text(
            MAX_URL_LENGTH, SEARCH_URL, "like https://shop.example/search?q=" + Site.SEARCH_TERMS);
    if (!US_ASCII.newEncoder().canEncode(url)) {
      throw value.invalid(
          "must be ASCII, as a browser would send it: copy it from the address bar");
    }
    return url;
  }

  static List<String> blocklist(Value value) {
    return value.distinctItems(MAX_TERMS, SiteValues::term);
  }

  /// A term longer than any query, or without a word, would block nothing.
  private static String term(Value value) {
    String term = value.text(Query.MAX_LENGTH);
    if (!Blocklist.hasWord(term)) {
      throw value.invalid("must have a letter, a digit or a symbol");
    }
    return term;
  }

  private static double rate(Value value) {
    double rate = value.json().doubleValue(Double.NaN);
    if (rate > 0 && rate <= MAX_RATE) {
      return rate;
    }
    throw value.invalid("must be a number above 0, and at most 1e12");
  }
}
