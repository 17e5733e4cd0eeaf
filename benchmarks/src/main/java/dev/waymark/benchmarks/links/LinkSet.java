package dev.waymark.benchmarks.links;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Imports;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.io.Writer;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import picocli.CommandLine;

/// Generated links, numbered from 0 in falling popularity. Each is a function of its number, so
/// none is held in memory. A command takes it as a `@Mixin`.
final class LinkSet {
  /// Links beyond the set's own, which only warm a server's code up.
  static final int SPARE = 200_000;

  /// In lower case, since an nginx map ignores case.
  static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

  static final int CODE_LENGTH = 8;

  private static final long CODES = Math.powExact((long) DIGITS.length(), CODE_LENGTH);

  /// Shares no factor with [#CODES], so that multiplying by it scatters numbers without collisions.
  private static final long STRIDE = 99_194_853_097L;

  @CommandLine.Option(names = "--links", description = "How many links are stored.")
  int size = 1_000_000;

  static String code(long number) {
    return Long.toString(CODES + number * STRIDE % CODES, DIGITS.length()).substring(1);
  }

  /// From 55 to 125 characters.
  static String url(long number) {
    return "https://www.shop%d.example/products/%s/%s-%d%s"
        .formatted(
            number % 997,
            "outdoor-".repeat((int) (number % 4)) + "gear",
            "item",
            number,
            number % 3 == 0 ? "?utm_source=newsletter&utm_medium=email" : "");
  }

  /// By Zipf's law: each tenfold of the ranks gets the same share of the visits.
  long draw(RandomGenerator random) {
    return (long) Math.pow(size + 1.0, random.nextDouble()) - 1;
  }

  long drawSpare(RandomGenerator random) {
    return size + (long) Math.pow(SPARE + 1.0, random.nextDouble()) - 1;
  }

  /// Writes a line for each link, in the order of neither their popularity nor their codes.
  void write(Path file, String header, LongPredicate chosen, LongFunction<String> line)
      throws IOException {
    long total = (long) size + SPARE;
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(header);
      for (long i = 0; i < total; i++) {
        long number = i * Integer.MAX_VALUE % total; // A prime, so every number comes once.
        if (chosen.test(number)) {
          out.write(line.apply(number));
        }
      }
    }
  }

  /// Starts Waymark on a copy of data that holds the links. The first run imports them.
  LaunchedPlatform start(WaymarkOptions waymark, Path folder)
      throws IOException, InterruptedException {
    return waymark.startOnCopy("links-" + size, folder, original -> load(waymark, original));
  }

  private void load(WaymarkOptions waymark, Path folder) throws IOException, InterruptedException {
    Path file = folder.resolve("links.csv");
    write(file, "code,url\n", _ -> true, number -> code(number) + "," + url(number) + "\n");
    try (var platform = waymark.start(folder)) {
      var watch = new Stopwatch();
      Imports.run(platform, "links", file);
      IO.println(
          "  Imported %,d links in %.0f s, on both cores".formatted(size + SPARE, watch.seconds()));
    }
    Files.delete(file);
  }

  /// Throws unless the server redirects from the code to the URL.
  static void check(URI server, String code, String url) throws IOException, InterruptedException {
    HttpResponse<String> answer =
        new Request("HEAD", "/url/" + code, Map.of(), "").exchangeWith(server);
    if (answer.statusCode() != HttpURLConnection.HTTP_MOVED_TEMP
        || !answer.headers().allValues("Location").equals(List.of(url))) {
      throw new IOException(
          "%s was answered %d %s, not with %s"
              .formatted(code, answer.statusCode(), answer.headers(), url));
    }
  }
}
