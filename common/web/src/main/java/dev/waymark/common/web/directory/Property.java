package dev.waymark.common.web.directory;

import dev.waymark.common.site.SiteId;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A site's settings for analytics, where a site is called a property.
///
/// @param secretHash [User#hashOfKey] of its `apiSecret`
/// @param currencyRates what one unit of each other currency is worth in `currency`
/// @param retentionDays null to keep everything
public record Property(
    String measurementId,
    String secretHash,
    String currency,
    Map<String, Double> currencyRates,
    Set<String> keyEvents,
    @Nullable Integer retentionDays) {

  /// The service that stores events.
  public static final String SERVICE = "analytics-query-service";

  /// Where that service answers a `POST` of a site's id with `true` if the site has any events.
  public static final String HAS_EVENTS_PATH = "/internal/has-events";

  /// Google's rule for the name of an event or a parameter, with [#MAX_NAME_LENGTH].
  public static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Nd}_]*");

  public static final int MAX_NAME_LENGTH = 40;

  private static final long ID_BASE = 100_000_000;

  public Property {
    currencyRates = Map.copyOf(currencyRates);
    keyEvents = Set.copyOf(keyEvents);
  }

  /// The earliest day whose events are kept, where days are counted as `today` is.
  public int firstDayKept(int today) {
    return retentionDays == null ? Integer.MIN_VALUE : today - retentionDays;
  }

  /// The site's id in nine digits, as Google's ids have, so it is never reused either.
  public static String idOf(SiteId site) {
    return Long.toString(ID_BASE + site.value());
  }
}
