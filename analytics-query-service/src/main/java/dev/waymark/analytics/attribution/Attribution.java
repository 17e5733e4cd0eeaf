package dev.waymark.analytics.attribution;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Field;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/// Where a session came from, if it began with a certain event.
public record Attribution(String source, String medium, String campaign, String channel) {
  static final String DIRECT_SOURCE = "(direct)";
  static final String NO_MEDIUM = "(none)";

  private static final Attribution DIRECT = of(DIRECT_SOURCE, NO_MEDIUM, DIRECT_SOURCE);
  private static final int MAX_HOST_LENGTH = 253;

  /// Few differ, and each takes several patterns to work out.
  private static final Cache<List<String>, Attribution> KNOWN =
      Caffeine.newBuilder().maximumSize(2_000).executor(Runnable::run).build();

  /// By the event's campaign, else its page's, else its referrer.
  ///
  /// @param ownHosts besides the page's
  public static Attribution of(Event event, PageUrl page, Set<String> ownHosts) {
    String source = either(event.get(Field.SOURCE), page.parameter("utm_source"));
    String medium = either(event.get(Field.MEDIUM), page.parameter("utm_medium"));
    String campaign = either(event.get(Field.CAMPAIGN), page.parameter("utm_campaign"));
    if (source.isEmpty() && medium.isEmpty() && isFromGoogleAds(page)) {
      source = "google";
      medium = "cpc";
    }
    if (!source.isEmpty() || !medium.isEmpty() || !campaign.isEmpty()) {
      return KNOWN.get(
          List.of(source, medium, campaign), tags -> of(tags.get(0), tags.get(1), tags.get(2)));
    }
    String referrer = withoutWww(PageUrl.of(event.get(Field.PAGE_REFERRER)).host());
    return referrer.isEmpty()
            || referrer.length() > MAX_HOST_LENGTH
            || ownHosts.contains(referrer)
            || areRelated(referrer, withoutWww(page.host()))
        ? DIRECT
        : KNOWN.get(List.of(referrer), _ -> ofReferrer(referrer));
  }

  /// The form that `ownHosts` takes.
  public static String hostOf(String origin) {
    return withoutWww(PageUrl.of(origin).host());
  }

  private static Attribution ofReferrer(String host) {
    if (Sources.takesPayments(host)) {
      return DIRECT;
    }
    return Sources.categoryOf(host) == Sources.Category.SEARCH
        ? of(Sources.engineAt(host), "organic", "(organic)")
        : of(host, "referral", "(referral)");
  }

  private static Attribution of(String source, String medium, String campaign) {
    String lowSource = either(source.toLowerCase(Locale.ROOT), Field.NOT_SET);
    String lowMedium = either(medium.toLowerCase(Locale.ROOT), Field.NOT_SET);
    return new Attribution(
        lowSource,
        lowMedium,
        either(campaign, Field.NOT_SET),
        Channels.of(lowSource, lowMedium, campaign.toLowerCase(Locale.ROOT)));
  }

  private static boolean isFromGoogleAds(PageUrl page) {
    return !page.query().isEmpty()
        && Stream.of("gclid", "gbraid", "wbraid").anyMatch(name -> !page.parameter(name).isEmpty());
  }

  /// Whether they are the same, or one is below the other.
  private static boolean areRelated(String one, String other) {
    return one.equals(other) || one.endsWith("." + other) || other.endsWith("." + one);
  }

  private static String withoutWww(String host) {
    return host.startsWith("www.") ? host.substring("www.".length()) : host;
  }

  private static String either(String text, String otherwise) {
    return text.isEmpty() ? otherwise : text;
  }
}
