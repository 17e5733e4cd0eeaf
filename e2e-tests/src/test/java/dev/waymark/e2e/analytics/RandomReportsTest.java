package dev.waymark.e2e.analytics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Asks random reports three ways: as they are routed, of raw events, and of a plain calculation.
/// The events come in many files, some in order and some late, so the days are stacks of layers.
@ExtendWith(SharedPlatform.class)
class RandomReportsTest {
  private static final ZoneId ZONE = ZoneId.of("America/New_York");
  private static final LocalDate FIRST_DAY = LocalDate.of(2026, 10, 30);
  private static final int DAYS = 4;

  /// Its sessions begin with a page view that is not late, or each file would have it counted anew.
  private static final int BUSY_DAY = 2;

  private static final List<String> COUNTERS =
      List.of(
          "itemRevenue",
          "itemsPurchased",
          "newUsers",
          "userEngagementDuration",
          "screenPageViews",
          "eventCount",
          "eventValue",
          "keyEvents",
          "transactions",
          "purchaseRevenue",
          "averagePurchaseRevenue");
  private static final List<String> SKETCHED =
      List.of(
          "totalUsers",
          "activeUsers",
          "totalPurchasers",
          "sessions",
          "engagedSessions",
          "engagementRate",
          "bounceRate",
          "sessionKeyEventRate",
          "sessionsPerUser",
          "averageSessionDuration",
          "screenPageViewsPerSession");

  private record Condition(JsonNode json, Predicate<PlainCalculation.Fact> test) {}

  private final Random random = new Random(Long.getLong("waymark.test.seed", 7));
  private final List<Activity> imported = new ArrayList<>();
  private final Set<Instant> times = new HashSet<>();
  private PlainCalculation plain;
  private int fromCubes;

  @Test
  void cubesRawEventsAndAPlainCalculationAgree(Platform platform) {
    Property property = Property.on(platform, Map.of("timeZone", ZONE.getId()));
    double partialBefore =
        platform.metric("analytics-query-service", "waymark_analytics_layers_total", "partial");
    List<Activity> events =
        IntStream.range(0, 700)
            .boxed()
            .flatMap(this::visitsOf)
            .sorted(Comparator.comparing(Activity::time))
            .toList();
    Map<Boolean, List<Activity>> isLate =
        events.stream()
            .collect(
                Collectors.partitioningBy(event ->
                    random.nextInt(40) == 0
                        && !(event.name().equals("page_view")
                            && LocalDate.ofInstant(event.time(), ZONE)
                                .equals(FIRST_DAY.plusDays(BUSY_DAY)))));
    List<Activity> inOrder = isLate.get(false);

    int next = inOrder.size() * 65 / 100;
    load(property, inOrder.subList(0, next));
    for (int size : List.of(900, 40, 40, 400, 10, 300, 1_500, 25, 60)) {
      load(property, inOrder.subList(next, next + size));
      next += size;
    }
    assertThat(
            platform.metric("analytics-query-service", "waymark_analytics_layers_total", "partial"))
        .isGreaterThan(partialBefore + 4);
    compare(property, 40);

    load(property, inOrder.subList(next, inOrder.size()));
    isLate.get(true).stream()
        .collect(groupingBy(_ -> random.nextInt(2)))
        .values()
        .forEach(late -> load(property, late));
    compare(property, 25);
    assertThat(fromCubes).isGreaterThan(15);
  }

  private void load(Property property, List<Activity> events) {
    property.load(events.stream().map(Activity::toJson).toArray(String[]::new));
    imported.addAll(events);
  }

  /// Half of the visits begin shortly before a midnight, and some silences are just half an hour.
  private Stream<Activity> visitsOf(int client) {
    var events = new ArrayList<Activity>();
    for (int visit = 0; visit < 8; visit++) {
      int day = random.nextBoolean() ? BUSY_DAY : random.nextInt(DAYS);
      Instant time =
          FIRST_DAY
              .plusDays(day + 1)
              .atStartOfDay(ZONE)
              .toInstant()
              .minusMillis(random.nextLong(random.nextInt(4) == 0 ? 2_400_000 : 80_000_000));
      for (int step = 0, steps = 1 + random.nextInt(3) * random.nextInt(7); step < steps; step++) {
        while (!times.add(time)) {
          time = time.plusMillis(1);
        }
        boolean mayOpen =
            step == 0 || Duration.between(events.getLast().time(), time).abs().toSeconds() > 600;
        events.add(
            eventAt(
                time,
                mayOpen && day == BUSY_DAY,
                "c" + client,
                client % 3 == 0 && (step == 0 || random.nextInt(5) > 0) ? "s" + visit : null));
        time = time.plusMillis(pick(List.of(2_000, 10_000, 60_000, 600_000, 1_800_000, 1_800_001)));
      }
    }
    return events.stream();
  }

  private Activity eventAt(Instant time, boolean isView, String client, String session) {
    String name =
        isView
            ? "page_view"
            : pick(
                List.of(
                    "page_view",
                    "page_view",
                    "page_view",
                    "scroll",
                    "scroll",
                    "add_to_cart",
                    "purchase",
                    "refund"));
    var fields = new HashMap<String, String>();
    fields.put("session_id", session);
    fields.put(
        "page_location", pick(Arrays.asList("/", "/Tents", "/tents", "/straße", "/a/10", null)));
    fields.put("source", pick(Arrays.asList("newsletter", "poster", "12", null, null)));
    fields.put("country", pick(Arrays.asList("Germany", "Türkiye", "Japan", null)));
    fields.put("device_category", pick(List.of("mobile", "desktop")));
    fields.put("plan", pick(Arrays.asList("Free", "7", "-2.5", "it's", null)));
    fields.put("engagement_time_msec", pick(Arrays.asList("4000", "10000", null, null, null)));
    boolean hasItems = !name.equals("page_view") && !name.equals("scroll");
    fields.put("value", hasItems ? "" + random.nextInt(200) : null);
    fields.put("transaction_id", name.equals("purchase") ? "T" + random.nextInt(6_000) : null);
    fields.values().removeIf(Objects::isNull);
    return new Activity(
        time,
        client,
        name,
        fields,
        Stream.generate(() ->
                new Activity.Item(
                    pick(List.of("Tent", "Rope", "Map")),
                    random.nextInt(90),
                    1 + random.nextInt(3)))
            .limit(hasItems ? random.nextInt(3) : 0)
            .toList());
  }

  private void compare(Property property, int reports) {
    plain = new PlainCalculation(imported, ZONE);
    for (int number = 0; number < reports; number++) {
      List<String> dimensions = some(PlainCalculation.DIMENSIONS, random.nextInt(3));
      boolean byItem = dimensions.contains("itemName");
      List<String> metrics =
          Stream.concat(
                  some(byItem ? COUNTERS.subList(0, 2) : COUNTERS, 5).stream(),
                  some(byItem ? SKETCHED.subList(0, 9) : SKETCHED, 5).stream())
              .toList();
      LocalDate first = FIRST_DAY.plusDays(random.nextInt(3));
      LocalDate last = FIRST_DAY.plusDays(2 + random.nextInt(3));
      Report report =
          property
              .report(String.join(",", dimensions), String.join(",", metrics))
              .days(first, last)
              .with("'keepEmptyRows': true");
      List<PlainCalculation.Fact> facts = plain.facts(first, last, byItem);
      if (random.nextBoolean()) {
        Condition filter = condition(facts, 2);
        report.with("dimensionFilter", filter.json);
        facts = facts.stream().filter(filter.test).toList();
      }
      Map<List<String>, List<PlainCalculation.Fact>> expected =
          facts.stream()
              .collect(
                  groupingBy(fact ->
                      dimensions.stream()
                          .map(dimension -> plain.valueOf(dimension, fact))
                          .toList()));
      check(report, metrics, expected);
      check(report.exact(), metrics, expected);
    }
  }

  private void check(
      Report report,
      List<String> metrics,
      Map<List<String>, List<PlainCalculation.Fact>> expected) {
    JsonNode answer = report.json();
    boolean isFromCube = answer.at("/metadata/plan/source").asString().equals("cube");
    fromCubes += isFromCube ? 1 : 0;
    assertThat(answer.at("/metadata/approximations").findValuesAsString("metric"))
        .isEqualTo(
            metrics.stream().filter(metric -> isFromCube && SKETCHED.contains(metric)).toList());
    Map<List<String>, List<String>> rows =
        answer
            .path("rows")
            .valueStream()
            .collect(
                toMap(
                    row -> row.path("dimensionValues").findValuesAsString("value"),
                    row -> row.get("metricValues").findValuesAsString("value")));
    assertThat(rows.keySet()).as("%s", report).isEqualTo(expected.keySet());
    expected.forEach((key, facts) -> {
      // Sketches are all but exact up to some 1,500 members, and good to five standard errors
      // beyond.
      double slack = PlainCalculation.valueOf("sessions", facts) > 1_400 ? 0.04 : 0.006;
      for (int index = 0; index < metrics.size(); index++) {
        String metric = metrics.get(index);
        double truth = PlainCalculation.valueOf(metric, facts);
        double allowed =
            isFromCube && SKETCHED.contains(metric)
                ? slack * Math.max(truth, 1) + (metric.endsWith("s") && truth > 20 ? 1 : 0)
                : 1e-12 * Math.abs(truth) + 1e-12;
        assertThat(Double.parseDouble(rows.get(key).get(index)))
            .as("%s of %s in %s, by %s", metric, key, report, answer.at("/metadata/plan"))
            .isCloseTo(truth, within(allowed));
      }
    });
  }

  private Condition condition(List<PlainCalculation.Fact> facts, int depth) {
    ObjectNode json = JsonMapper.shared().createObjectNode();
    int kind = depth == 0 ? 3 : random.nextInt(7);
    if (kind >= 3) {
      String dimension =
          pick(
              PlainCalculation.DIMENSIONS.subList(
                  0, PlainCalculation.DIMENSIONS.indexOf("itemName")));
      Predicate<String> test =
          leaf(
              json.putObject("filter").put("fieldName", dimension),
              plain.valueOf(dimension, pick(facts)));
      return new Condition(json, fact -> test.test(plain.valueOf(dimension, fact)));
    }
    Condition one = condition(facts, depth - 1);
    if (kind == 2) {
      return new Condition(json.set("notExpression", one.json), one.test.negate());
    }
    Condition other = condition(facts, depth - 1);
    json.putObject(kind == 0 ? "andGroup" : "orGroup")
        .putArray("expressions")
        .add(one.json)
        .add(other.json);
    return new Condition(json, kind == 0 ? one.test.and(other.test) : one.test.or(other.test));
  }

  private Predicate<String> leaf(ObjectNode filter, String sample) {
    boolean sensitive = random.nextBoolean();
    UnaryOperator<String> fold = text -> sensitive ? text : text.toLowerCase(Locale.ROOT);
    String start = sample.substring(0, 1 + random.nextInt(sample.length()));
    String end = sample.substring(random.nextInt(sample.length()));
    BiConsumer<String, String> text =
        (type, value) ->
            filter
                .putObject("stringFilter")
                .put("matchType", type)
                .put("value", value)
                .put("caseSensitive", sensitive);
    ToDoubleFunction<String> number =
        value -> value.matches("-?[\\d.]+") ? Double.parseDouble(value) : Double.NaN;
    return switch (random.nextInt(9)) {
      case 0 -> {
        text.accept("BEGINS_WITH", start);
        yield value -> fold.apply(value).startsWith(fold.apply(start));
      }
      case 1 -> {
        text.accept("ENDS_WITH", end);
        yield value -> fold.apply(value).endsWith(fold.apply(end));
      }
      case 2 -> {
        text.accept("CONTAINS", end);
        yield value -> fold.apply(value).contains(fold.apply(end));
      }
      case 3 -> {
        text.accept("FULL_REGEXP", "/t.*|\\d+|[a-n].*");
        yield value -> fold.apply(value).matches("/t.*|\\d+|[a-n].*");
      }
      case 4 -> {
        filter
            .putObject("inListFilter")
            .put("caseSensitive", sensitive)
            .putArray("values")
            .add(sample)
            .add("TÜRKIYE");
        yield value -> Stream.of(sample, "TÜRKIYE").map(fold).anyMatch(fold.apply(value)::equals);
      }
      case 5 -> {
        filter.putObject("emptyFilter");
        yield "(not set)"::equals;
      }
      case 6 -> {
        filter
            .putObject("numericFilter")
            .put("operation", "GREATER_THAN")
            .putObject("value")
            .put("int64Value", "7");
        yield value -> number.applyAsDouble(value) > 7;
      }
      case 7 -> {
        filter.withObject("/betweenFilter/fromValue").put("doubleValue", -2.5);
        filter.withObject("/betweenFilter/toValue").put("int64Value", 12);
        yield value -> number.applyAsDouble(value) >= -2.5 && number.applyAsDouble(value) <= 12;
      }
      default -> {
        text.accept("EXACT", sample);
        yield value -> fold.apply(value).equals(fold.apply(sample));
      }
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<String> some(List<String> choices, int count) {
    var shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(count, shuffled.size()));
  }
}
