package dev.waymark.analytics.terms;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.common.failure.InvalidInputException;
import java.time.format.DateTimeFormatter;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.Locale;

/// The dimensions that a report can name.
public final class Dimensions {
  private static final Dimension DATE = calendar("uuuuMMdd");

  /// A dimension, and how the metadata call describes it.
  public record Entry(
      String name, Dimension dimension, String title, String category, String description) {}

  public static final List<Entry> ALL =
      List.of(
          new Entry("date", DATE, "Date", "Time", "The day in the site's time zone, as YYYYMMDD."),
          stored("hour", "Hour", "Time", "From 00 to 23, in the site's time zone."),
          new Entry(
              "dateHour",
              new Dimension.Joined(List.of(DATE, stored("hour")), ""),
              "Date + hour",
              "Time",
              "As YYYYMMDDHH."),
          new Entry(
              "week",
              new Dimension.Calendar(day ->
                  String.format(
                      Locale.ROOT, "%02d", day.get(WeekFields.SUNDAY_START.weekOfYear()))),
              "Week",
              "Time",
              "From 01. Weeks begin on Sunday and on 1 January."),
          new Entry("month", calendar("MM"), "Month", "Time", "From 01 to 12."),
          new Entry("year", calendar("uuuu"), "Year", "Time", "In four digits."),
          new Entry("yearMonth", calendar("uuuuMM"), "Year month", "Time", "As YYYYMM."),
          new Entry(
              "dayOfWeek",
              new Dimension.Calendar(
                  day -> Integer.toString(day.get(WeekFields.SUNDAY_START.dayOfWeek()) - 1)),
              "Day of week",
              "Time",
              "From 0 for Sunday to 6."),
          stored("eventName", "Event name", "Event", "The name of the event."),
          stored("hostName", "Hostname", "Page / screen", "The host of page_location."),
          stored(
              "pagePath",
              "Page path",
              "Page / screen",
              "The path of page_location, without its query."),
          stored("pageTitle", "Page title", "Page / screen", "The parameter page_title."),
          stored("pageReferrer", "Page referrer", "Page / screen", "The parameter page_referrer."),
          stored(
              "landingPage",
              "Landing page",
              "Page / screen",
              "The path of the session's first page view."),
          stored(
              "sessionSource",
              "Session source",
              "Traffic source",
              "Where the session's first event came from, in lower case."),
          stored(
              "sessionMedium", "Session medium", "Traffic source", "How it came, in lower case."),
          new Entry(
              "sessionSourceMedium",
              new Dimension.Joined(
                  List.of(stored("sessionSource"), stored("sessionMedium")), " / "),
              "Session source / medium",
              "Traffic source",
              "Both together."),
          stored(
              "sessionCampaignName",
              "Session campaign",
              "Traffic source",
              "The campaign of the session's first event."),
          stored(
              "sessionDefaultChannelGroup",
              "Session default channel group",
              "Traffic source",
              "Such as Organic Search, by the session's source, medium and campaign."),
          stored("country", "Country", "Geography", "Its English name."),
          stored(
              "language",
              "Language",
              "Platform / device",
              "The English name of the browser's language."),
          stored(
              "deviceCategory",
              "Device category",
              "Platform / device",
              "desktop, mobile or tablet."),
          stored("browser", "Browser", "Platform / device", "Such as Chrome."),
          stored("operatingSystem", "Operating system", "Platform / device", "Such as Windows."),
          stored(
              "newVsReturning",
              "New / returning",
              "User",
              "new in a client's first session, and returning after that."),
          stored("searchTerm", "Search term", "General", "The parameter search_term."),
          stored("transactionId", "Transaction ID", "Ecommerce", "The parameter transaction_id."),
          stored(
              "itemName", "Item name", "Ecommerce", "The item_name of each of an event's items."));

  private Dimensions() {}

  /// Finds a dimension, or refuses the name.
  ///
  /// @param field where the name stands in the request
  public static Dimension named(String field, String name) {
    return ALL.stream()
        .filter(entry -> entry.name.equals(name))
        .findAny()
        .map(Entry::dimension)
        .or(() -> Attribute.named(name).map(Dimension.Stored::new))
        .orElseThrow(() ->
            new InvalidInputException(
                field,
                "names '"
                    + name
                    + "', which is not a supported dimension. Those are "
                    + ALL.stream().map(Entry::name).collect(joining(", "))
                    + " and customEvent:NAME"));
  }

  private static Entry stored(String name, String title, String category, String description) {
    return new Entry(name, stored(name), title, category, description);
  }

  private static Dimension stored(String name) {
    return new Dimension.Stored(Attribute.named(name).orElseThrow());
  }

  private static Dimension calendar(String pattern) {
    return new Dimension.Calendar(DateTimeFormatter.ofPattern(pattern, Locale.ROOT)::format);
  }
}
