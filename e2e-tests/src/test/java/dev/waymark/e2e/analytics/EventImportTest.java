package dev.waymark.e2e.analytics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Datasets;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class EventImportTest {
  /// As BigQuery writes it, with whole numbers as text.
  private static final String GOOGLES =
      """
      {"event_date":"20260301","event_timestamp":"1772359200000000","event_name":"page_view","user_pseudo_id":"1.2","event_params":[\
      {"key":"ga_session_id","value":{"int_value":"77"}},{"key":"ga_session_number","value":{"int_value":"4"}},{"key":"plan","value":{"string_value":"pro"}},\
      {"key":"page_location","value":{"string_value":"https://shop.example/tents"}}],"collected_traffic_source":{"manual_source":"Bing","manual_medium":"cpc"},\
      "geo":{"country":"Norway"},"device":{"category":"desktop","language":"nb-no","web_info":{"browser":"Edge"}},"ecommerce":{"transaction_id":"(not set)"},"items":[]}
      {"event_date":"20260301","event_timestamp":"1772366400000000","event_name":"purchase","user_pseudo_id":"1.2","event_params":[\
      {"key":"ga_session_id","value":{"int_value":"77"}},{"key":"currency","value":{"string_value":"USD"}}],"geo":{"country":"Norway"},\
      "ecommerce":{"transaction_id":"T1","purchase_revenue":25.5},"items":[{"item_name":"Map","item_brand":"(not set)","price":12.75,"quantity":"2"}]}
      {"event_date":"20260301","event_timestamp":"1772366400000001","event_name":"page_view","privacy_info":{"analytics_storage":"No"}}
      """;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void googlesExportIsReadAsJsonLinesAndAsParquet(
      boolean asParquet, Platform platform, @TempDir Path folder) throws Exception {
    Property property = Property.on(platform);
    Path lines = Files.writeString(folder.resolve("events.json"), GOOGLES);
    Path file = asParquet ? folder.resolve("events") : lines;
    if (asParquet) {
      try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
        duckDb
            .createStatement()
            .execute(
                "copy (select * replace (event_timestamp::bigint as event_timestamp) from '%s') to '%s' (format parquet)"
                    .formatted(lines, file));
      }
      byte[] cutShort = Arrays.copyOf(Files.readAllBytes(file), 200);
      assertThat(property.upload(cutShort).problem(422)).contains("the Parquet file is damaged");
    }

    JsonNode result = property.upload(Files.readAllBytes(file)).expect(200).json();

    assertThat(List.of(result.get("imported").asInt(), result.get("skipped").asInt()))
        .containsExactly(2, 1);
    assertThat(
            property
                .report(
                    "sessionDefaultChannelGroup,landingPage,country,newVsReturning",
                    "sessions,purchaseRevenue,itemsPurchased,newUsers")
                .rows())
        .containsExactly("Paid Search|/tents|Norway|returning|1|25.5|2|0");
    assertThat(property.report("dateHour,browser,customEvent:plan", "screenPageViews").rows())
        .containsExactly("2026030110|Edge|pro|1");
  }

  @Test
  void thousandsOfTheLargestEventsHoldUpNothing(Platform platform) {
    Property property = Property.on(platform);
    String event =
        "{\"timestamp\":\"2026-03-01\",\"client_id\":\"ada\",\"event_name\":\"purchase\",\"items\":[{\"note\":\"%s\"}]}";

    assertThat(
            property.upload(event.formatted("é".repeat(17_000)).getBytes(UTF_8)).expect(422).body())
        .contains("more than 32768 bytes");
    property.load(
        IntStream.range(0, 2_100)
            .mapToObj(number -> event.formatted(number + "x".repeat(32_000)))
            .toArray(String[]::new));

    assertThat(property.report("", "eventCount").rows()).containsExactly("2100");
  }

  @Test
  void aFileCountsOnceEvenIfItIsSentSeveralTimesAtOnce(Platform platform) {
    Property property = Property.on(platform);
    byte[] file =
        "Timestamp;Client ID;Event Name;Value\r\n05.01.2026 10:00;ada;purchase;1.234,50\r\n1767607200;ada;scroll;\r\n"
            .getBytes(UTF_8);

    Concurrently.run(3, _ -> property.upload(file).expect(200));
    property.upload(file).expect(200);

    assertThat(property.report("dateHour", "eventCount,purchaseRevenue").rows())
        .containsExactly("2026010510|2|1234.5");
  }

  @Test
  void anInvalidLineIsNamedAndNothingIsImported(Platform platform) {
    Property property = Property.on(platform);
    String file =
        """
        {"timestamp":"2026-03-01T10:00:00Z","client_id":"ada","event_name":"fine"}

        {"timestamp":"2026-03-01T10:00:00Z","event_name":"a"}
        {"timestamp":"2999-01-01","client_id":"ada","event_name":"a"}
        {"timestamp":"2026-03-01T10:00:00Z",
        """;

    JsonNode errors = property.upload(file.getBytes(UTF_8)).expect(422).json().get("errors");

    assertThat(errors.findValuesAsString("line")).containsExactly("3", "4", "5");
    assertThat(errors.toString())
        .contains("client_id is required", "is in the future", "not one JSON object");
    assertThat(property.export()).isEmpty();
  }

  /// Each day is a build, so only a slow run takes the whole year.
  @Test
  void aRealShopsInvoicesAgreeWithPlainSql(Platform platform, @TempDir Path folder)
      throws Exception {
    boolean wholeYear = Boolean.getBoolean("waymark.slow");
    String from = wholeYear ? "2010-12-01" : "2011-09-15";
    Path invoices = Datasets.file("online-retail/online-retail.csv.gz");
    Property property =
        Property.on(platform, Map.of("currency", "GBP", "timeZone", "Europe/London"));
    Path file = folder.resolve("purchases.csv");
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement sql = duckDb.createStatement()) {
      sql.execute(
          """
          create table purchase as
          select min(InvoiceDate) as timestamp, coalesce(any_value(CustomerID), 'invoice ' || InvoiceNo) as client_id, 'purchase' as event_name,
            InvoiceNo as transaction_id, sum(Quantity::integer * UnitPrice::decimal(18, 3)) as value, 'GBP' as currency, any_value(Country) as country
          from read_csv('%s', all_varchar = true) where InvoiceNo not like 'C%%' and InvoiceDate::timestamp >= '%s' group by InvoiceNo\
          """
              .formatted(invoices, from));
      sql.execute("copy purchase to '%s'".formatted(file));
      List<String> expected =
          Database.column(
              duckDb,
              """
              select concat_ws('|', country, strftime(timestamp::timestamp, '%Y%m'), regexp_replace(sum(value)::varchar, '\\.?0*$', ''), count(*), count(distinct client_id))
              from purchase group by country, strftime(timestamp::timestamp, '%Y%m')\
              """);

      property.load(Files.readString(file));

      assertThat(expected).hasSizeGreaterThan(wholeYear ? 250 : 75);
      assertThat(
              property
                  .report("country,yearMonth", "purchaseRevenue,transactions,totalPurchasers")
                  .exact()
                  .rows())
          .containsExactlyInAnyOrderElementsOf(expected);
      assertThat(property.report("country,yearMonth", "purchaseRevenue,transactions").rows())
          .containsExactlyInAnyOrderElementsOf(
              expected.stream().map(row -> row.substring(0, row.lastIndexOf('|'))).toList());
    }
  }
}
