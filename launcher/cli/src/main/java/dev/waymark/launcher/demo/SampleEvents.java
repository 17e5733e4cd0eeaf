package dev.waymark.launcher.demo;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Two weeks of visits to the imaginary outdoor shop, up to a given moment.
final class SampleEvents {
  static final String HOST = "shop.example";

  private static final int DAYS = 14;
  private static final int VISITS = 900;
  private static final int CLIENTS = 600;

  /// Each is a query for the landing page and a referrer. These lists all run from common to rare.
  private static final List<List<String>> ENTRIES =
      List.of(
          List.of("", "https://www.google.com/"),
          List.of("", ""),
          List.of("?utm_source=newsletter&utm_medium=email&utm_campaign=winter-sale", ""),
          List.of("", "https://l.instagram.com/"),
          List.of(
              "?utm_source=google&utm_medium=cpc&utm_campaign=boots", "https://www.google.com/"),
          List.of("", "https://duckduckgo.com/"),
          List.of("", "https://trail-notes.example/best-tents"));

  private static final List<String> COUNTRIES = List.of("DE", "GB", "US", "AT", "NL", "FR", "SE");
  private static final List<List<String>> DEVICES =
      List.of(
          List.of("mobile", "Chrome", "Android"),
          List.of("desktop", "Chrome", "Windows"),
          List.of("mobile", "Safari", "iOS"),
          List.of("desktop", "Firefox", "Linux"),
          List.of("tablet", "Safari", "iOS"));

  private record Product(String name, double price) {}

  private static final List<Product> PRODUCTS =
      List.of(
          new Product("Hiking boots", 149),
          new Product("Rain jacket", 119.5),
          new Product("Tent", 289),
          new Product("Backpack", 89.9),
          new Product("Head torch", 34.5),
          new Product("Wool socks", 14));

  private final Random random = new Random(1);
  private final StringBuilder lines = new StringBuilder();

  private SampleEvents() {}

  static String jsonLines(Instant now) {
    var events = new SampleEvents();
    for (int visit = 0; visit < VISITS; visit++) {
      events.visit(
          visit,
          now.minus(Duration.ofMinutes(10))
              .minusSeconds(events.random.nextLong(Duration.ofDays(DAYS).toSeconds())));
    }
    return events.lines.toString();
  }

  private void visit(int number, Instant start) {
    int client = random.nextInt(CLIENTS);
    var traits = new Random(client * 7_919L);
    List<String> device = pick(DEVICES, traits);
    List<String> entry = pick(ENTRIES, random);
    ObjectNode event =
        JsonMapper.shared()
            .createObjectNode()
            .put("client_id", "demo-" + client)
            .put("country", pick(COUNTRIES, traits))
            .put("device_category", device.get(0))
            .put("browser", device.get(1))
            .put("operating_system", device.get(2))
            .put("page_location", "https://" + HOST + "/" + entry.getFirst())
            .put("page_title", "Outdoor shop")
            .put("page_referrer", entry.getLast());
    Instant time = add(event, "page_view", start);
    for (int pages = 0; pages < 4 && random.nextDouble() < 0.6; pages++) {
      Product product = pick(PRODUCTS, random);
      String term = product.name.toLowerCase(Locale.ROOT);
      if (random.nextDouble() < 0.3) {
        time = add(event.deepCopy().put("search_term", term), "search", time);
      }
      event
          .put("page_referrer", event.path("page_location").asString())
          .put("page_location", "https://" + HOST + "/products/" + term.replace(' ', '-'))
          .put("page_title", product.name);
      time = add(event, "page_view", time);
      if (random.nextDouble() < (entry.getFirst().isEmpty() ? 0.05 : 0.14)) {
        ObjectNode purchase =
            event.deepCopy().put("transaction_id", "demo-" + number).put("value", product.price);
        purchase
            .putArray("items")
            .addObject()
            .put("item_name", product.name)
            .put("price", product.price);
        add(purchase, "purchase", time);
        return;
      }
    }
  }

  /// Gives the time of the next event.
  private Instant add(ObjectNode event, String name, Instant time) {
    lines
        .append(
            event
                .put("event_name", name)
                .put("timestamp", time.toString())
                .put("engagement_time_msec", random.nextInt(12_000)))
        .append('\n');
    return time.plusSeconds(5 + random.nextInt(50));
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(
        (int) (choices.size() * random.nextDouble() * Math.sqrt(random.nextDouble())));
  }
}
