package dev.waymark.analytics.cubes;

import static java.util.stream.Collectors.toMap;

import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.events.EventParameters;
import dev.waymark.analytics.events.Field;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// A dimension that is read from facts, and so can be one of a cube's.
///
/// @param name as the Data API spells it
/// @param sql gives text, and never null
public record Attribute(String name, String sql) {
  public static final String CUSTOM_PREFIX = "customEvent:";

  public static final Attribute ITEM_NAME = of("itemName", "items ->> '$[0].item_name'");

  private static final Map<String, Attribute> STANDARD =
      Stream.of(
              new Attribute("hour", "hour"),
              new Attribute("eventName", "event_name"),
              of("hostName", "host"),
              of("pagePath", "path"),
              of("pageTitle", "page_title"),
              new Attribute("pageReferrer", "coalesce(page_referrer, '')"),
              of("landingPage", "landing_page"),
              new Attribute("sessionSource", "session_source"),
              new Attribute("sessionMedium", "session_medium"),
              new Attribute("sessionCampaignName", "session_campaign"),
              new Attribute("sessionDefaultChannelGroup", "session_channel"),
              of("country", "country"),
              of("language", "language"),
              of("deviceCategory", "device_category"),
              of("browser", "browser"),
              of("operatingSystem", "operating_system"),
              new Attribute("newVsReturning", "if(is_new, 'new', 'returning')"),
              new Attribute("searchTerm", "coalesce(search_term, '')"),
              of("transactionId", "transaction_id"),
              ITEM_NAME)
          .collect(toMap(Attribute::name, attribute -> attribute));

  public static Optional<Attribute> named(String name) {
    if (!name.startsWith(CUSTOM_PREFIX)) {
      return Optional.ofNullable(STANDARD.get(name));
    }
    return Optional.of(name.substring(CUSTOM_PREFIX.length()))
        .filter(EventParameters::isName)
        .map(parameter ->
            of(
                name,
                EventParameters.fieldOf(parameter).map(field -> field.column() + ", ").orElse("")
                    + "params ->> "
                    + Sql.quote(parameter)));
  }

  /// The rows that these attributes are read from: the facts, or one for each of their items.
  public static String rowsFor(Collection<Attribute> attributes, String facts) {
    return attributes.contains(ITEM_NAME)
        ? "(select * replace ('[' || unnest(json_extract(items, '$[*]'))::varchar || ']' as items) from %s where items is not null)"
            .formatted(facts)
        : facts;
  }

  private static Attribute of(String name, String nullable) {
    return new Attribute(name, "coalesce(" + nullable + ", " + Sql.quote(Field.NOT_SET) + ")");
  }
}
