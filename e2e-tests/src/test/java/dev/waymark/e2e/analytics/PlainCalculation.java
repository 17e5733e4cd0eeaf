package dev.waymark.e2e.analytics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/// Reports worked out from a list of events, one at a time, as the manual defines them.
final class PlainCalculation {
  static final List<String> DIMENSIONS =
      List.of(
          "date",
          "hour",
          "dateHour",
          "dayOfWeek",
          "yearMonth",
          "eventName",
          "pagePath",
          "landingPage",
          "sessionSource",
          "sessionSourceMedium",
          "country",
          "deviceCategory",
          "newVsReturning",
          "customEvent:plan",
          "itemName");

  /// @param item null unless the report is about items
  record Fact(
      Activity event, List<Fact> session, boolean isRepeat, boolean isFirst, Activity.Item item) {
    boolean is(String name) {
      return !isRepeat && event.name().equals(name);
    }

    List<Activity.Item> items() {
      return item == null ? event.items() : List.of(item);
    }

    int sign() {
      return is("purchase") ? 1 : is("refund") ? -1 : 0;
    }

    long millisToNext() {
      return session.stream()
          .map(other -> other.event.time())
          .filter(event.time()::isBefore)
          .findFirst()
          .map(next -> Duration.between(event.time(), next).toMillis())
          .orElse(0L);
    }
  }

  private final ZoneId zone;
  private final List<Fact> facts = new ArrayList<>();

  /// @param events in the order in which they were imported, and within a file by time
  PlainCalculation(List<Activity> events, ZoneId zone) {
    this.zone = zone;
    var transactions = new HashSet<String>();
    Set<Activity> repeats =
        events.stream()
            .filter(event ->
                event.name().equals("purchase") && !transactions.add(event.get("transaction_id")))
            .collect(toSet());
    for (List<Activity> own :
        events.stream()
            .sorted(Comparator.comparing(Activity::time))
            .collect(groupingBy(Activity::client))
            .values()) {
      var named = new HashMap<String, List<Fact>>();
      Fact before = null;
      for (Activity event : own) {
        boolean goesOn =
            before != null
                && Duration.between(before.event.time(), event.time())
                        .compareTo(Duration.ofMinutes(30))
                    <= 0;
        List<Fact> session =
            event.fields().containsKey("session_id")
                ? named.computeIfAbsent(event.get("session_id"), _ -> new ArrayList<>())
                : goesOn ? before.session : new ArrayList<>();
        before = new Fact(event, session, repeats.contains(event), before == null, null);
        session.add(before);
        facts.add(before);
      }
    }
  }

  List<Fact> facts(LocalDate first, LocalDate last, boolean byItem) {
    return facts.stream()
        .filter(fact ->
            !timeOf(fact).toLocalDate().isBefore(first)
                && !timeOf(fact).toLocalDate().isAfter(last))
        .flatMap(fact ->
            byItem
                ? fact.event.items().stream()
                    .map(item ->
                        new Fact(fact.event, fact.session, fact.isRepeat, fact.isFirst, item))
                : Stream.of(fact))
        .toList();
  }

  String valueOf(String dimension, Fact fact) {
    Activity opening = fact.session.getFirst().event;
    return switch (dimension) {
      case "date" -> "%tY%<tm%<td".formatted(timeOf(fact));
      case "hour" -> "%tH".formatted(timeOf(fact));
      case "dateHour" -> valueOf("date", fact) + valueOf("hour", fact);
      case "dayOfWeek" -> "" + timeOf(fact).getDayOfWeek().getValue() % 7;
      case "yearMonth" -> valueOf("date", fact).substring(0, 6);
      case "eventName" -> fact.event.name();
      case "pagePath" -> fact.event.get("page_location");
      case "landingPage" ->
          fact.session.stream()
              .filter(other -> other.is("page_view"))
              .map(view -> view.event.get("page_location"))
              .findFirst()
              .orElse("(not set)");
      case "sessionSource" -> opening.fields().getOrDefault("source", "(direct)");
      case "sessionSourceMedium" ->
          valueOf("sessionSource", fact)
              + " / "
              + (opening.fields().containsKey("source") ? "(not set)" : "(none)");
      case "country" -> fact.event.get("country");
      case "deviceCategory" -> fact.event.get("device_category");
      case "newVsReturning" -> isNew(fact) ? "new" : "returning";
      case "customEvent:plan" -> fact.event.get("plan");
      case "itemName" -> fact.item.item_name();
      default -> throw new IllegalArgumentException(dimension);
    };
  }

  static double valueOf(String metric, List<Fact> row) {
    return switch (metric) {
      case "totalUsers" -> users(row, _ -> true);
      case "activeUsers" ->
          users(
              row,
              fact ->
                  isEngaged(fact)
                      || isNew(fact)
                      || sum(fact.session, other -> other.event.number("engagement_time_msec"))
                          > 0);
      case "totalPurchasers" -> users(row, fact -> fact.is("purchase"));
      case "newUsers" -> sum(row, fact -> fact.isFirst ? 1 : 0);
      case "sessions" -> sessions(row, _ -> true);
      case "engagedSessions" -> sessions(row, PlainCalculation::isEngaged);
      case "engagementRate" -> ratio(row, "engagedSessions", "sessions");
      case "bounceRate" -> 1 - ratio(row, "engagedSessions", "sessions");
      case "sessionKeyEventRate" ->
          sessions(row, PlainCalculation::isConverted) / valueOf("sessions", row);
      case "sessionsPerUser" -> ratio(row, "sessions", "activeUsers");
      case "averageSessionDuration" ->
          sum(row, Fact::millisToNext) / 1e3 / valueOf("sessions", row);
      case "userEngagementDuration" ->
          sum(row, fact -> fact.event.number("engagement_time_msec")) / 1e3;
      case "screenPageViews" -> sum(row, fact -> fact.is("page_view") ? 1 : 0);
      case "screenPageViewsPerSession" -> ratio(row, "screenPageViews", "sessions");
      case "eventCount" -> sum(row, fact -> fact.isRepeat ? 0 : 1);
      case "eventValue" -> sum(row, fact -> fact.isRepeat ? 0 : fact.event.number("value"));
      case "keyEvents" -> sum(row, fact -> fact.is("purchase") ? 1 : 0);
      case "transactions" -> sum(row, fact -> Math.abs(fact.sign()));
      case "purchaseRevenue" -> sum(row, fact -> fact.sign() * fact.event.number("value"));
      case "averagePurchaseRevenue" -> ratio(row, "purchaseRevenue", "transactions");
      case "itemRevenue" ->
          sum(
              row,
              fact ->
                  fact.sign()
                      * fact.items().stream()
                          .mapToLong(item -> (long) item.price() * item.quantity())
                          .sum());
      case "itemsPurchased" ->
          sum(
              row,
              fact ->
                  fact.is("purchase")
                      ? fact.items().stream().mapToLong(Activity.Item::quantity).sum()
                      : 0);
      default -> throw new IllegalArgumentException(metric);
    };
  }

  private ZonedDateTime timeOf(Fact fact) {
    return fact.event.time().atZone(zone);
  }

  private static boolean isNew(Fact fact) {
    return fact.session.getFirst().isFirst;
  }

  private static boolean isConverted(Fact fact) {
    return fact.session.stream().anyMatch(other -> other.is("purchase"));
  }

  private static boolean isEngaged(Fact fact) {
    List<Fact> session = fact.session;
    return isConverted(fact)
        || valueOf("screenPageViews", session) >= 2
        || valueOf("userEngagementDuration", session) > 10
        || Duration.between(session.getFirst().event.time(), session.getLast().event.time())
                .toMillis()
            > 10_000;
  }

  private static double ratio(List<Fact> row, String numerator, String denominator) {
    return valueOf(denominator, row) == 0 ? 0 : valueOf(numerator, row) / valueOf(denominator, row);
  }

  private static double sum(List<Fact> facts, ToLongFunction<Fact> value) {
    return (double) facts.stream().mapToLong(value).sum();
  }

  private static double users(List<Fact> row, Predicate<Fact> counts) {
    return (double) row.stream().filter(counts).map(fact -> fact.event.client()).distinct().count();
  }

  private static double sessions(List<Fact> row, Predicate<Fact> counts) {
    return (double)
        row.stream().filter(counts).map(fact -> fact.session.getFirst().event).distinct().count();
  }
}
