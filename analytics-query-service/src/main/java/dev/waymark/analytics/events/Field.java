package dev.waymark.analytics.events;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/// What an event may have besides its time. A field's [#column] is its name in stored files, in
/// imports and exports, and among an event's parameters.
public enum Field {
  CLIENT_ID(256),
  EVENT_NAME(40),
  SESSION_ID(100),
  PAGE_LOCATION(8_192),
  PAGE_TITLE(1_000),
  PAGE_REFERRER(8_192),
  SOURCE(500),
  MEDIUM(500),
  CAMPAIGN(500),
  COUNTRY(500),
  LANGUAGE(500),
  DEVICE_CATEGORY(500),
  BROWSER(500),
  OPERATING_SYSTEM(500),
  SEARCH_TERM(500),
  ENGAGEMENT_TIME_MSEC(40),
  TRANSACTION_ID(500),
  VALUE(40),
  CURRENCY(40),
  /// Above 1, it says that Google knew the client before any event that Waymark has.
  GA_SESSION_NUMBER(500),
  /// 1 if Google took the session for engaged.
  SESSION_ENGAGED(500),
  /// All other parameters, as a JSON object.
  PARAMS(Event.MAX_BYTES),
  /// A JSON list of objects.
  ITEMS(Event.MAX_BYTES);

  public static final String NOT_SET = "(not set)";
  public static final List<Field> ALL = List.of(values());

  private static final double MAX_NUMBER = 1e12;

  private final String column = name().toLowerCase(Locale.ROOT);
  private final int maxLength;

  Field(int maxLength) {
    this.maxLength = maxLength;
  }

  public String column() {
    return column;
  }

  /// Gives the one spelling that is stored, which is empty for no value.
  ///
  /// @param refuse is told what is wrong, in words that follow the field's name
  public String read(String given, Consumer<String> refuse) {
    String text = given.strip();
    if (text.isEmpty() || text.equals(NOT_SET)) {
      return "";
    }
    if (text.length() > maxLength && text.codePointCount(0, text.length()) > maxLength) {
      refuse.accept("is longer than " + maxLength + " characters");
      return "";
    }
    return switch (this) {
      case COUNTRY -> Locales.countryNamed(text);
      case LANGUAGE -> Locales.languageNamed(text);
      case DEVICE_CATEGORY -> text.toLowerCase(Locale.ROOT);
      case ENGAGEMENT_TIME_MSEC -> number(text, 0, refuse);
      case VALUE -> number(text, -MAX_NUMBER, refuse);
      case CURRENCY -> currency(text, refuse);
      case PARAMS -> EventParameters.checkOthers(text, refuse);
      case ITEMS -> EventParameters.checkItems(text, refuse);
      default -> text;
    };
  }

  /// NaN unless it is a number of a size that an event may have.
  static double numberIn(String text) {
    try {
      double number =
          text.length() > VALUE.maxLength ? Double.NaN : new BigDecimal(text.strip()).doubleValue();
      return Math.abs(number) <= MAX_NUMBER ? number : Double.NaN;
    } catch (NumberFormatException _) {
      return Double.NaN;
    }
  }

  private static String number(String text, double least, Consumer<String> refuse) {
    double number = numberIn(text);
    if (!(number >= least)) {
      refuse.accept("must be a number from " + (least == 0 ? "0" : "-1e12") + " to 1e12");
      return "";
    }
    return Decimals.format(number);
  }

  private static String currency(String text, Consumer<String> refuse) {
    String code = text.toUpperCase(Locale.ROOT);
    if (!Locales.isCurrency(code)) {
      refuse.accept("must be an ISO 4217 code, such as EUR");
    }
    return code;
  }
}
