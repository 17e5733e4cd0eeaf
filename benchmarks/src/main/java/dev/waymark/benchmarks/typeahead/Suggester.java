package dev.waymark.benchmarks.typeahead;

import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Request;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/// A server that completes prefixes, and how to ask it.
record Suggester(
    URI url, Function<String, Request> request, Function<JsonNode, List<String>> suggestions) {
  private static final Duration PAUSE = Duration.ofMillis(200);

  /// Fails unless each prefix has the expected suggestions, in order.
  ///
  /// @param patience how long from now the data may still take to show
  void check(
      Collection<String> prefixes, Function<String, List<String>> expected, Duration patience)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    for (String prefix : prefixes) {
      List<String> right = expected.apply(prefix);
      List<String> given = suggest(prefix);
      while (!given.equals(right)) {
        if (System.nanoTime() - deadline >= 0) {
          throw new IllegalStateException(
              "For '%s' it gives %s, not %s".formatted(prefix, given, right));
        }
        Thread.sleep(PAUSE);
        given = suggest(prefix);
      }
    }
  }

  Load load(List<String> prefixes) {
    return new HttpLoad(url, prefixes.stream().map(request));
  }

  private List<String> suggest(String prefix) throws IOException, InterruptedException {
    return suggestions.apply(request.apply(prefix).sendTo(url));
  }
}
