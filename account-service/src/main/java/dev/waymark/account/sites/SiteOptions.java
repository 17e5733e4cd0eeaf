package dev.waymark.account.sites;

import dev.waymark.common.database.Columns;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/// What an admin can change of a site.
///
/// @param retentionDays null to keep everything
public record SiteOptions(
    String timeZone,
    String currency,
    List<String> origins,
    List<String> shortDomains,
    List<String> keyEvents,
    Map<String, Double> currencyRates,
    @Nullable Integer retentionDays,
    @Nullable String searchUrl) {
  static final SiteOptions USUAL =
      new SiteOptions(
          "UTC", "USD", List.of(), List.of(), List.of("purchase"), Map.of(), null, null);

  /// With what a request's body sets or clears.
  SiteOptions with(Fields body) {
    return new SiteOptions(
        body.optional("timeZone").map(Value::timeZone).orElse(timeZone),
        body.optional("currency").map(SiteValues::currency).orElse(currency),
        body.optional("origins").map(SiteValues::origins).orElse(origins),
        body.optional("shortDomains").map(SiteValues::shortDomains).orElse(shortDomains),
        body.optional("keyEvents").map(SiteValues::keyEvents).orElse(keyEvents),
        body.optional("currencyRates").map(SiteValues::currencyRates).orElse(currencyRates),
        body.changed("retentionDays", retentionDays, SiteValues::retentionDays),
        body.changed("searchUrl", searchUrl, SiteValues::searchUrl));
  }

  /// The one that is set, or else `/search` at the first origin.
  public @Nullable String searchUrlInUse() {
    return searchUrl != null || origins.isEmpty()
        ? searchUrl
        : origins.getFirst() + "/search?q=" + Site.SEARCH_TERMS;
  }

  /// Reads a row of `site`.
  public static SiteOptions read(ResultSet row) throws SQLException {
    return new SiteOptions(
        row.getString("time_zone"),
        row.getString("currency"),
        Columns.texts(row, "origins"),
        Columns.texts(row, "short_domains"),
        Columns.texts(row, "key_events"),
        JsonMapper.shared().readerForMapOf(Double.class).readValue(row.getString("currency_rates")),
        row.getObject("retention_days", Integer.class),
        row.getString("search_url"));
  }
}
