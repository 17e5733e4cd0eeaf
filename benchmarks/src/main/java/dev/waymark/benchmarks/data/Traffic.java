package dev.waymark.benchmarks.data;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/// Makes up a shop's events. Sources, pages and countries each have a long tail, a visit has six
/// events on average, and a client three visits a week.
public final class Traffic {
  private static final String HEADER =
      "timestamp,client_id,event_name,session_id,page_location,page_title,page_referrer,source,medium,campaign,country,device_category,engagement_time_msec,transaction_id,value";

  private static final int SOURCES = 200;
  private static final int PAGES = 5_000;
  private static final List<String> MAJOR_SOURCES =
      List.of("google", "", "newsletter", "facebook", "bing", "instagram");
  private static final List<String> COUNTRIES = List.of(Locale.getISOCountries());
  private static final List<String> DEVICES =
      List.of("mobile", "mobile", "mobile", "desktop", "desktop", "tablet");

  private final SplittableRandom random;
  private final int clients;

  public Traffic(long seed, int eventsPerDay) {
    random = new SplittableRandom(seed);
    clients = eventsPerDay / 2;
  }

  /// Writes events from `start` to about `end` as an import reads them, in the order of their
  /// visits.
  public Path writeCsv(Path file, Instant start, Instant end, int events) throws IOException {
    long span = Duration.between(start, end).toMillis();
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(HEADER + "\n");
      for (int written = 0; written < events; ) {
        written += visit(out, start.plusMillis(span * written / events), end, events - written);
      }
    }
    return file;
  }

  /// The id of one of the usual clients.
  public String anyClient() {
    return nameOf(random.nextInt(clients));
  }

  /// A Measurement Protocol request with page views by one of the usual clients.
  public String hit(int events) {
    return Stream.generate(() ->
            "{\"name\":\"page_view\",\"params\":{\"engagement_time_msec\":900,\"page_location\":\"https://shop.example/products/"
                + skewed(PAGES)
                + "\"}}")
        .limit(events)
        .collect(joining(",", "{\"client_id\":\"" + anyClient() + "\",\"events\":[", "]}"));
  }

  private int visit(Writer out, Instant start, Instant end, int most) throws IOException {
    int client = random.nextInt(clients);
    var traits = new SplittableRandom(client);
    String person =
        ","
            + COUNTRIES.get(
                (int) Math.pow(COUNTRIES.size(), traits.nextDouble() * traits.nextDouble()) - 1)
            + ","
            + DEVICES.get(traits.nextInt(DEVICES.size()))
            + ",";
    int rank = skewed(SOURCES);
    String source = rank < MAJOR_SOURCES.size() ? MAJOR_SOURCES.get(rank) : "partner-" + rank;
    String tags =
        source.isEmpty()
            ? ",,"
            : source
                + ","
                + (source.equals("newsletter")
                    ? "email"
                    : random.nextInt(4) == 0 ? "cpc" : "referral")
                + ",campaign-"
                + skewed(8);
    String session = Long.toString(start.toEpochMilli());
    int events = Math.min(most, 1 + (int) (5.5 * random.nextExponential()));
    Instant time = start;
    String location = "";
    String referrer = "";
    int page = 0;
    for (int step = 0; step < events; step++) {
      String name =
          step == 0 || random.nextInt(100) < 55
              ? "page_view"
              : random.nextInt(100) < 80
                  ? "scroll"
                  : random.nextInt(100) < 90 ? "add_to_cart" : "purchase";
      if (name.equals("page_view")) {
        page = skewed(PAGES);
        referrer = location;
        location = "https://shop.example/products/" + page;
      }
      String sale =
          name.equals("purchase")
              ? Long.toHexString(random.nextLong()) + "," + (500 + random.nextInt(20_000)) / 100.0
              : ",";
      out.write(
          String.join(
                  ",",
                  time.toString(),
                  nameOf(client),
                  name,
                  session,
                  location,
                  "Product " + page,
                  referrer,
                  step == 0 ? tags : ",,")
              + person
              + random.nextInt(9_000)
              + ","
              + sale
              + "\n");
      time = Collections.min(List.of(time.plusMillis(random.nextInt(60_000)), end));
    }
    return events;
  }

  /// From 0, each about as likely as the inverse of its rank.
  private int skewed(int count) {
    return (int) Math.pow(count + 1, random.nextDouble()) - 1;
  }

  private static String nameOf(int client) {
    return Integer.toUnsignedString(client * 0x9e3779b1) + "." + (1_700_000_000 + client);
  }
}
