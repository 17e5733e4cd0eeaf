package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "nearby", description = "Shows the businesses near a point.")
public final class NearbyCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "LAT", description = "In degrees north.")
  String latitude = "";

  @Parameters(index = "1", paramLabel = "LON", description = "In degrees east.")
  String longitude = "";

  @Option(names = "--radius", paramLabel = "KM", description = "Up to 50. Default: 5.")
  String radius = "";

  @Option(names = "--sort", paramLabel = "best|distance|rating", description = "Default: best.")
  String sort = "";

  @Option(names = "--type", paramLabel = "TEXT", description = "Only those of this type.")
  String type = "";

  @Option(
      names = "--name",
      paramLabel = "TEXT",
      description = "Only those with a word that begins so.")
  String name = "";

  @Option(
      names = "--status",
      paramLabel = "open|closed",
      description = "Only those that trade, or do not.")
  String status = "";

  @Option(
      names = "--open-at",
      paramLabel = "TIME",
      description = "Only those open then: now, or like 2027-01-31T18:00:00Z.")
  String openAt = "";

  @Option(names = "--min-rating", paramLabel = "N", description = "Only those rated at least so.")
  String minRating = "";

  @Option(names = "--offset", paramLabel = "N", description = "How many to pass over.")
  String offset = "";

  @Option(names = "--limit", paramLabel = "N", description = "How many, up to 100. Default: 10.")
  String limit = "";

  @Option(names = "--json", description = "Prints the answer as JSON, with each score explained.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    var parameters =
        new HashMap<>(
            Map.of(
                "latitude",
                latitude,
                "longitude",
                longitude,
                "radius",
                radius,
                "sort",
                sort,
                "offset",
                offset,
                "size",
                limit,
                "explain",
                Boolean.toString(json)));
    parameters.putAll(
        Map.of(
            "type",
            type,
            "name",
            name,
            "status",
            status,
            "openAt",
            openAt,
            "minRating",
            minRating));
    JsonNode answer = connection.connect().get("/api/v1/business/search", parameters);
    JsonNode businesses = answer.path("businesses");
    if (json) {
      Terminal.print(answer);
      return 0;
    }
    if (!businesses.isEmpty()) {
      var table = new Table("ID", "NAME", "TYPE", "DISTANCE", "RATING", "HOURS");
      businesses.forEach(business ->
          table.add(
              business.path("id").asString(),
              business.path("name").asString(),
              business.path("type").asString(""),
              "%,.0f m".formatted(business.path("distanceMeters").asDouble()),
              business.path("rating").asString("")
                  + (business.has("ratingCount") ? " (" + business.path("ratingCount") + ")" : ""),
              business.path("openingHours").asString("")));
      table.print();
    }
    Terminal.tell(
        "Showing %,d of %,d.".formatted(businesses.size(), answer.path("total").asLong()));
    return 0;
  }
}
