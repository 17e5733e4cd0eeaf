package dev.waymark.account;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Sends requests at the same time.
final class Race {
  private Race() {}

  /// How many answers had each status.
  static Map<Integer, Long> statuses(int racers, IntFunction<Client.Answer> request) {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      return IntStream.range(0, racers)
          .mapToObj(racer -> CompletableFuture.supplyAsync(() -> request.apply(racer), threads))
          .toList()
          .stream()
          .collect(Collectors.groupingBy(answer -> answer.join().status(), Collectors.counting()));
    }
  }
}
