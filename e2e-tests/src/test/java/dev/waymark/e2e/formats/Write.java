package dev.waymark.e2e.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Photos;
import dev.waymark.e2e.support.Site;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/// Each way of storing something that is acknowledged as durable. A word tells one write from all
/// others.
enum Write {
  QUERIES {
    @Override
    Answer send(Site site, String word) {
      return upload(
          site, "queries", "query,count\n" + rows(row -> word + " " + row + "," + (row + 1)));
    }

    @Override
    void assertStored(Site site, String word) {
      // Midnight may have passed.
      assertThat(site.scores(word + " ").get(word + " " + (ROWS - 1)))
          .isBetween(ROWS / 1.21, 1.0 * ROWS);
    }
  },
  DOCUMENTS {
    @Override
    Answer send(Site site, String word) {
      return upload(
          site,
          "documents",
          rows(row ->
              "{\"url\": \"https://boats.example/%1$s/%2$d\", \"title\": \"Page %2$d\", \"text\": \"%1$s\"}"
                  .formatted(word, row)));
    }

    @Override
    void assertStored(Site site, String word) {
      assertThat(
              site.visitor()
                  .get(site.at("/api/v1/search?q=" + word))
                  .expect(200)
                  .json()
                  .required("total")
                  .asInt())
          .isEqualTo(ROWS);
    }
  },
  IMAGE {
    @Override
    Answer send(Site site, String word) {
      Answer business =
          site.editor()
              .post(
                  site.at("/api/v1/business/add"),
                  Map.of("name", word, "latitude", 1, "longitude", 1));
      return business.status() != 201
          ? business
          : Photos.upload(
              site.editor(),
              site.at("/api/v1/business/" + business.json().required("id").asLong() + "/images"),
              "file",
              Arrays.copyOf(Photos.jpeg(), LARGE_UPLOAD_BYTES));
    }

    @Override
    void assertStored(Site site, String word) {
      List<String> images =
          site.visitor()
              .post(
                  site.at("/api/v1/business/search"),
                  Map.of(
                      "latitude", 1, "longitude", 1, "radius", 1, "filters", Map.of("name", word)))
              .expect(200)
              .json()
              .findValuesAsString("url");
      assertThat(images)
          .isNotEmpty()
          .allSatisfy(url -> site.visitor().get(URI.create(url).getRawPath()).expect(200));
    }
  },
  LINK {
    @Override
    Answer send(Site site, String word) {
      return site.editor()
          .post(site.at("/url"), Map.of("url", "https://boats.example/" + word, "alias", word));
    }

    @Override
    void assertStored(Site site, String word) {
      assertThat(site.visitor().get("/url/" + word).expect(302).header("Location")).endsWith(word);
    }
  },
  EVENT_FILE {
    @Override
    Answer send(Site site, String word) {
      return upload(
          site,
          "events",
          "timestamp,client_id,event_name\n"
              + rows(row -> "2020-06-01T10:00:00Z," + row + "," + word));
    }

    @Override
    void assertStored(Site site, String word) {
      assertEvents(site, word, ROWS);
    }
  },
  HIT {
    @Override
    Answer send(Site site, String word) {
      Answer property = site.editor().get("/api/v1/sites/" + site.name());
      return property.status() != 200
          ? property
          : site.visitor()
              .post(
                  "/mp/collect?measurement_id=%s&api_secret=%s"
                      .formatted(
                          property.json().get("measurementId").asString(),
                          property.json().get("apiSecret").asString()),
                  Map.of("client_id", word, "events", List.of(Map.of("name", word))));
    }

    @Override
    void assertStored(Site site, String word) {
      assertEvents(site, word, 1);
    }
  };

  private static final int ROWS = 200;

  /// Too much for the service to hold in memory.
  private static final int LARGE_UPLOAD_BYTES = 1 << 20;

  abstract Answer send(Site site, String word);

  /// Asserts that it is there, once.
  abstract void assertStored(Site site, String word);

  private static Answer upload(Site site, String kind, String file) {
    return site.editor().upload(site.at("/api/v1/" + kind + "/import"), file.getBytes(UTF_8));
  }

  private static String rows(IntFunction<String> row) {
    return IntStream.range(0, ROWS).mapToObj(row).collect(joining("\n"));
  }

  private static void assertEvents(Site site, String name, int count) {
    Map<String, ?> request =
        Map.of(
            "dateRanges", List.of(Map.of("startDate", "2020-06-01", "endDate", "today")),
            "dimensions", List.of(Map.of("name", "eventName")),
            "metrics", List.of(Map.of("name", "eventCount")));
    for (String exact : List.of("false", "true")) {
      assertThat(
              site.editor()
                  .with("Waymark-Exact", exact)
                  .post("/v1beta/properties/" + site.propertyId() + ":runReport", request)
                  .expect(200)
                  .json()
                  .findValuesAsString("value"))
          .containsSequence(name, "" + count);
    }
  }
}
