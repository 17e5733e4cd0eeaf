package dev.waymark.benchmarks.links;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.waymark.benchmarks.load.Request;
import java.net.URI;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/// Requests as browsers send them: two in three from a telephone, and half with a referrer.
final class Visits implements Supplier<byte[]> {
  private static final int CODE_OFFSET = "GET /url/".length();

  private static final List<String> AGENTS =
      List.of(
          "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%d.0.0.0 Safari/537.36",
          "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%d.0.0.0 Mobile Safari/537.36",
          "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/%d.0 Mobile/15E148");

  private final RandomGenerator random;
  private final ToLongFunction<RandomGenerator> links;
  private final List<byte[]> forms;

  Visits(URI server, ToLongFunction<RandomGenerator> links, long seed) {
    random = new SplittableRandom(seed);
    this.links = links;
    forms = Stream.generate(() -> form().encodeFor(server)).limit(1000).toList();
  }

  private Request form() {
    Request request =
        Request.get("/url/" + "-".repeat(LinkSet.CODE_LENGTH))
            .with(
                "User-Agent",
                AGENTS.get(random.nextInt(AGENTS.size())).formatted(random.nextInt(120, 150)))
            .with("Accept", "text/html,application/xhtml+xml,*/*;q=0.8");
    return random.nextBoolean()
        ? request
        : request.with(
            "Referer",
            "https://site%d.example/".formatted((int) Math.pow(200, random.nextDouble())));
  }

  @Override
  public byte[] get() {
    byte[] request = forms.get(random.nextInt(forms.size())).clone();
    System.arraycopy(
        LinkSet.code(links.applyAsLong(random)).getBytes(US_ASCII),
        0,
        request,
        CODE_OFFSET,
        LinkSet.CODE_LENGTH);
    return request;
  }
}
