package dev.waymark.e2e.importing;

import java.time.LocalDate;
import java.util.List;

/// The same few rows for one importer, and what its export has once they are stored. `SITE` stands
/// for the site's name. A cell is text, a day, a count (`Integer`) or a measurement (`Double`).
record Sheet(Dataset dataset, List<String> header, List<List<Object>> rows, String stored) {
  private static final LocalDate FIFTH = LocalDate.of(2026, 1, 5);

  /// The first row is all ASCII.
  private static final String ACCENTED = "Crème “brûlée”,\n5 €";

  static final Sheet QUERIES =
      new Sheet(
          Dataset.QUERIES,
          List.of("query", "count", "date"),
          List.of(List.of("tent", 1234, FIFTH), List.of(ACCENTED, 12.5, FIFTH)),
          """
          query,count,date
          tent,1234,2026-01-05
          "crème “brûlée”, 5 €",12.5,2026-01-05
          """);

  static final Sheet BUSINESSES =
      new Sheet(
          Dataset.BUSINESSES,
          List.of("name", "description", "latitude", "longitude", "ratingCount"),
          List.of(
              List.of("Tent", "Poles", 52.52, 13.405, 1234),
              List.of("Bar", ACCENTED, -0.5, -9.25, 7)),
          """
          id,name,description,latitude,longitude,type,status,address,phone,website,rating,ratingCount,openingHours,timeZone,country
          ,Tent,Poles,52.52,13.405,,open,,,,,1234,,,
          ,Bar,"Crème “brûlée”,
          5 €",-0.5,-9.25,,open,,,,,7,,,
          """);

  static final Sheet LINKS =
      new Sheet(
          Dataset.LINKS,
          List.of("code", "url", "title", "visits", "createdAt"),
          List.of(
              List.of("SITE-1", "https://shop.example/a", "Tent", 1234, FIFTH),
              List.of("SITE-2", "https://shop.example/ä", ACCENTED, 7, FIFTH)),
          """
          code,domain,url,title,tags,visits,createdAt,expiresAt,maxVisits
          SITE-1,,https://shop.example/a,Tent,,1234,2026-01-05T00:00:00Z,,
          SITE-2,,https://shop.example/%C3%A4,"Crème “brûlée”,
          5 €",,7,2026-01-05T00:00:00Z,,
          """);

  static final Sheet EVENTS =
      new Sheet(
          Dataset.EVENTS,
          List.of(
              "timestamp",
              "client_id",
              "event_name",
              "page_title",
              "engagement_time_msec",
              "value"),
          List.of(
              List.of(FIFTH, "ada", "purchase", "Tent", 1234, 12.5),
              List.of(FIFTH, "bob", "refund", ACCENTED, 7, -0.25)),
          """
          {"timestamp":"2026-01-05T00:00:00Z","client_id":"ada","event_name":"purchase","page_title":"Tent","engagement_time_msec":1234,"value":12.5,"currency":"USD"}
          {"timestamp":"2026-01-05T00:00:00Z","client_id":"bob","event_name":"refund","page_title":"Crème “brûlée”,\\n5 €","engagement_time_msec":7,"value":-0.25,"currency":"USD"}
          """);

  static final Sheet DOCUMENTS =
      new Sheet(
          Dataset.DOCUMENTS,
          List.of("url", "title", "text"),
          List.of(
              List.of("https://shop.example/a", "Tent", "Poles"),
              List.of("https://shop.example/ä", "Bar", ACCENTED)),
          """
          {"url":"https://shop.example/a","title":"Tent","text":"Poles"}
          {"url":"https://shop.example/%C3%A4","title":"Bar","text":"Crème “brûlée”,\\n5 €"}
          """);

  boolean hasDates() {
    return rows.getFirst().contains(FIFTH);
  }
}
