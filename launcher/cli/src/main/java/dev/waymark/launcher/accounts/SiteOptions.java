package dev.waymark.launcher.accounts;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/// A site's settings. They are sent as they are given, for the platform to check.
final class SiteOptions {
  @Option(
      names = "--time-zone",
      paramLabel = "ZONE",
      description = "An IANA time zone, such as Europe/Berlin.")
  @Nullable String timeZone;

  @Option(names = "--currency", paramLabel = "CODE", description = "An ISO 4217 code, such as EUR.")
  @Nullable String currency;

  @Option(
      names = "--origins",
      paramLabel = "ORIGIN",
      split = ",",
      description = "Whose pages may call the public endpoints; '' for anyone's.")
  @Nullable List<String> origins;

  @Option(
      names = "--short-domains",
      paramLabel = "HOST",
      split = ",",
      description = "Host names for short links; '' for none.")
  @Nullable List<String> shortDomains;

  @Option(
      names = "--key-events",
      paramLabel = "EVENT",
      split = ",",
      description = "The events that count as key events; '' for none.")
  @Nullable List<String> keyEvents;

  @Option(
      names = "--currency-rates",
      paramLabel = "CODE=RATE",
      split = ",",
      description = "What one unit of each other currency is worth in the site's; '' for none.")
  @Nullable List<String> currencyRates;

  @Option(
      names = "--retention-days",
      paramLabel = "DAYS",
      description = "How long events are kept; 'forever' keeps everything.")
  @Nullable String retentionDays;

  @Option(
      names = "--search-url",
      paramLabel = "URL",
      description =
          "The site's page of results, with {searchTerms} for the query; '' for the default.")
  @Nullable String searchUrl;

  ObjectNode toBody() {
    ObjectNode body =
        Session.body().put("timeZone", timeZone).put("currency", currency).removeNulls();
    putList(body, "origins", origins);
    putList(body, "shortDomains", shortDomains);
    putList(body, "keyEvents", keyEvents);
    if (currencyRates != null) {
      ObjectNode rates = body.putObject("currencyRates");
      given(currencyRates)
          .map(rate -> rate.split("=", 2))
          .forEach(pair -> putNumber(rates, pair[0], pair.length == 2 ? pair[1] : ""));
    }
    if ("forever".equals(retentionDays)) {
      body.putNull("retentionDays");
    } else if (retentionDays != null) {
      putNumber(body, "retentionDays", retentionDays);
    }
    if (searchUrl != null) {
      body.put("searchUrl", searchUrl.isEmpty() ? null : searchUrl);
    }
    return body;
  }

  private static void putList(ObjectNode body, String field, @Nullable List<String> items) {
    if (items != null) {
      given(items).forEach(body.putArray(field)::add);
    }
  }

  /// What is not a number goes as text, which the platform refuses with what it would accept.
  private static void putNumber(ObjectNode body, String field, String text) {
    try {
      body.put(field, new BigDecimal(text));
    } catch (NumberFormatException _) {
      body.put(field, text);
    }
  }

  private static Stream<String> given(List<String> items) {
    return items.stream().filter(item -> !item.isEmpty());
  }
}
