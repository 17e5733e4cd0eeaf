package dev.waymark.benchmarks.data;

import dev.waymark.launcher.client.Dataset;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import tools.jackson.databind.json.JsonMapper;

/// Makes up the files that a shop imports: its businesses lie around Berlin, and its events end
/// now.
public record SiteData(String site, Vocabulary words) {
  public static final int DAYS = 30;

  private static final List<String> TYPES = List.of("shop", "shop", "cafe", "restaurant", "fuel");

  public static double latitude(RandomGenerator random) {
    return random.nextDouble(52, 53);
  }

  public static double longitude(RandomGenerator random) {
    return random.nextDouble(13, 14);
  }

  /// Of the page with this number, and where the link with it leads.
  public static String url(int number) {
    return "https://shop.example/" + number;
  }

  /// The visitors of a site that has so many events.
  public static Traffic traffic(int events) {
    return new Traffic(1, events / DAYS);
  }

  /// Of the link with this number.
  public String code(int number) {
    return site + number;
  }

  public Path write(Dataset dataset, int rows, Path folder) throws IOException {
    Path file = folder.resolve(dataset.toString());
    var random = new SplittableRandom(1);
    Instant now = Instant.now();
    return switch (dataset) {
      case QUERIES -> QueryLog.generate(words, rows, random).writeCsv(file);
      case EVENTS -> traffic(rows).writeCsv(file, now.minus(Duration.ofDays(DAYS)), now, rows);
      case DOCUMENTS -> write(file, "", rows, row -> page(row, random));
      case BUSINESSES ->
          write(
              file,
              "name,latitude,longitude,type\n",
              rows,
              row ->
                  "Shop %d,%s,%s,%s"
                      .formatted(
                          row, latitude(random), longitude(random), TYPES.get(row % TYPES.size())));
      case LINKS ->
          write(
              file,
              "code,url,title,tags\n",
              rows,
              row ->
                  String.join(
                      ",", code(row), url(row), words.text(4, random), words.text(1, random)));
    };
  }

  private String page(int number, RandomGenerator random) {
    return JsonMapper.shared()
        .createObjectNode()
        .put("url", url(number))
        .put("title", words.text(5, random))
        .put("text", words.text(400, random))
        .toString();
  }

  private static Path write(Path file, String header, int rows, IntFunction<String> line)
      throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(header);
      for (int row = 0; row < rows; row++) {
        out.write(line.apply(row) + "\n");
      }
    }
    return file;
  }
}
