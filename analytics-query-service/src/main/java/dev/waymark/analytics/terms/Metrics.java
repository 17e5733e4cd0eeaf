package dev.waymark.analytics.terms;

import static dev.waymark.analytics.cubes.Measure.ACTIVE_USERS;
import static dev.waymark.analytics.cubes.Measure.CONVERTED_SESSIONS;
import static dev.waymark.analytics.cubes.Measure.DURATION_MILLIS;
import static dev.waymark.analytics.cubes.Measure.ENGAGED_SESSIONS;
import static dev.waymark.analytics.cubes.Measure.ENGAGEMENT_MILLIS;
import static dev.waymark.analytics.cubes.Measure.EVENTS;
import static dev.waymark.analytics.cubes.Measure.ITEMS_PURCHASED;
import static dev.waymark.analytics.cubes.Measure.ITEM_REVENUE;
import static dev.waymark.analytics.cubes.Measure.KEY_EVENTS;
import static dev.waymark.analytics.cubes.Measure.NEW_USERS;
import static dev.waymark.analytics.cubes.Measure.PURCHASERS;
import static dev.waymark.analytics.cubes.Measure.REVENUE;
import static dev.waymark.analytics.cubes.Measure.SESSIONS;
import static dev.waymark.analytics.cubes.Measure.TRANSACTIONS;
import static dev.waymark.analytics.cubes.Measure.USERS;
import static dev.waymark.analytics.cubes.Measure.VALUE;
import static dev.waymark.analytics.cubes.Measure.VIEWS;
import static dev.waymark.analytics.terms.Metric.Type.CURRENCY;
import static dev.waymark.analytics.terms.Metric.Type.FLOAT;
import static dev.waymark.analytics.terms.Metric.Type.INTEGER;
import static dev.waymark.analytics.terms.Metric.Type.SECONDS;
import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.cubes.Measure;
import dev.waymark.common.failure.InvalidInputException;
import java.util.List;

/// The metrics that a report can name.
public final class Metrics {
  private static final double MILLI = 1e3;
  private static final double MICRO = 1e6;

  /// A metric, and how the metadata call describes it.
  public record Entry(Metric metric, String title, String category, String description) {}

  public static final List<Entry> ALL =
      List.of(
          entry("totalUsers", INTEGER, of(USERS), "Total users", "User", "Clients with any event."),
          entry(
              "activeUsers",
              INTEGER,
              of(ACTIVE_USERS),
              "Active users",
              "User",
              "Clients with a session that was engaged, was their first, or had any engagement time."),
          entry(
              "newUsers",
              INTEGER,
              of(NEW_USERS),
              "New users",
              "User",
              "Clients at their first event ever."),
          entry(
              "totalPurchasers",
              INTEGER,
              of(PURCHASERS),
              "Total purchasers",
              "User",
              "Clients with a purchase."),
          entry(
              "userEngagementDuration",
              SECONDS,
              per(ENGAGEMENT_MILLIS, MILLI),
              "User engagement",
              "User",
              "The sum of engagement_time_msec, in seconds."),
          entry(
              "sessions", INTEGER, of(SESSIONS), "Sessions", "Session", "Sessions with any event."),
          entry(
              "engagedSessions",
              INTEGER,
              of(ENGAGED_SESSIONS),
              "Engaged sessions",
              "Session",
              "Sessions of over ten seconds, or with a key event, or with two views."),
          entry(
              "engagementRate",
              FLOAT,
              shareOfSessions(of(ENGAGED_SESSIONS)),
              "Engagement rate",
              "Session",
              "The share of sessions that were engaged."),
          entry(
              "bounceRate",
              FLOAT,
              shareOfSessions(new Formula.Operation(of(SESSIONS), '-', of(ENGAGED_SESSIONS))),
              "Bounce rate",
              "Session",
              "The share of sessions that were not engaged."),
          entry(
              "averageSessionDuration",
              SECONDS,
              ratio(per(DURATION_MILLIS, MILLI), SESSIONS),
              "Average session duration",
              "Session",
              "Seconds from a session's first event to its last."),
          entry(
              "sessionsPerUser",
              FLOAT,
              new Formula.Bounded(ratio(of(SESSIONS), ACTIVE_USERS), 1, Double.MAX_VALUE),
              "Sessions per active user",
              "Session",
              "Sessions divided by active users."),
          entry(
              "sessionKeyEventRate",
              FLOAT,
              shareOfSessions(of(CONVERTED_SESSIONS)),
              "Session key event rate",
              "Session",
              "The share of sessions with a key event."),
          entry(
              "screenPageViews",
              INTEGER,
              of(VIEWS),
              "Views",
              "Page / screen",
              "Events named page_view or screen_view."),
          entry(
              "screenPageViewsPerSession",
              FLOAT,
              ratio(of(VIEWS), SESSIONS),
              "Views per session",
              "Page / screen",
              "Views divided by sessions."),
          entry(
              "eventCount",
              INTEGER,
              of(EVENTS),
              "Event count",
              "Event",
              "Events, but for repeats of a transaction."),
          entry(
              "eventValue",
              FLOAT,
              per(VALUE, MICRO),
              "Event value",
              "Event",
              "The sum of the parameter value."),
          entry(
              "keyEvents",
              FLOAT,
              of(KEY_EVENTS),
              "Key events",
              "Event",
              "Events that the site lists in keyEvents."),
          entry(
              "transactions",
              INTEGER,
              of(TRANSACTIONS),
              "Transactions",
              "Ecommerce",
              "Purchases and refunds."),
          entry(
              "purchaseRevenue",
              CURRENCY,
              per(REVENUE, MICRO),
              "Purchase revenue",
              "Revenue",
              "The value of purchases, less that of refunds."),
          entry(
              "averagePurchaseRevenue",
              CURRENCY,
              ratio(per(REVENUE, MICRO), TRANSACTIONS),
              "Average purchase revenue",
              "Revenue",
              "Purchase revenue divided by transactions."),
          entry(
              "itemRevenue",
              CURRENCY,
              per(ITEM_REVENUE, MICRO),
              "Item revenue",
              "Revenue",
              "Price times quantity of the items purchased, less those refunded."),
          entry(
              "itemsPurchased",
              INTEGER,
              of(ITEMS_PURCHASED),
              "Items purchased",
              "Ecommerce",
              "The quantity of the items purchased."));

  private Metrics() {}

  /// Finds a metric, or refuses the name.
  ///
  /// @param field where the name stands in the request
  public static Metric named(String field, String name) {
    return ALL.stream()
        .map(Entry::metric)
        .filter(metric -> metric.name().equals(name))
        .findAny()
        .orElseThrow(() ->
            new InvalidInputException(
                field,
                "names '"
                    + name
                    + "', which is not a supported metric. Those are "
                    + ALL.stream().map(entry -> entry.metric.name()).collect(joining(", "))));
  }

  private static Entry entry(
      String name,
      Metric.Type type,
      Formula formula,
      String title,
      String category,
      String description) {
    return new Entry(new Metric(name, type, formula), title, category, description);
  }

  private static Formula of(Measure measure) {
    return new Formula.Of(measure);
  }

  private static Formula per(Measure measure, double unit) {
    return new Formula.Operation(of(measure), '/', new Formula.Constant(unit));
  }

  private static Formula ratio(Formula numerator, Measure denominator) {
    return new Formula.Operation(numerator, '/', of(denominator));
  }

  private static Formula shareOfSessions(Formula some) {
    return new Formula.Bounded(ratio(some, SESSIONS), 0, 1);
  }
}
