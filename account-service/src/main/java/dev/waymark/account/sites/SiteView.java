package dev.waymark.account.sites;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// @param apiSecret is there only for editors and admins
/// @param retentionDays null to keep everything
record SiteView(
    String name,
    String propertyId,
    String measurementId,
    @Nullable String apiSecret,
    String timeZone,
    String currency,
    List<String> origins,
    List<String> shortDomains,
    List<String> keyEvents,
    Map<String, Double> currencyRates,
    @Nullable Integer retentionDays,
    @Nullable String searchUrl,
    Instant createdAt) {
  /// Spring logs answers at its debug level.
  @Override
  public String toString() {
    return "Site " + name;
  }
}
