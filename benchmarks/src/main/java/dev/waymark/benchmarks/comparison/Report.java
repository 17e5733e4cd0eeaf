package dev.waymark.benchmarks.comparison;

import dev.waymark.benchmarks.load.Result;
import dev.waymark.launcher.terminal.Table;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The tables that end a comparison.
final class Report {
  private Report() {}

  static void print(
      SequencedMap<String, Stage.Figures> figures, String peer, @Nullable Double fixedRate) {
    Stage.Figures peers = figures.get(peer);
    var flatOut = new Table("Flat out", "Requests/s", "p50", "p99", "Core busy", "Ratio");
    var paced =
        new Table(
            "At %,.0f/s".formatted(Objects.requireNonNullElse(fixedRate, 0.0)),
            "Requests/s",
            "p50",
            "p99");
    figures.forEach((side, own) -> {
      Result top = own.top();
      flatOut.add(
          side,
          rate(top),
          millis(top.p50()),
          millis(top.p99()),
          "%.0f%%".formatted(100 * own.coreUse()),
          peers == null ? "" : "%.3g×".formatted(top.rate() / peers.top().rate()));
      own.atFixedRate()
          .ifPresent(
              fixed -> paced.add(side, rate(fixed), millis(fixed.p50()), millis(fixed.p99())));
    });
    IO.println();
    flatOut.print();
    if (fixedRate != null) {
      IO.println();
      paced.print();
    }
    printOthers(figures, peers);
  }

  /// A row for each kind of work, and a column for each side.
  private static void printOthers(
      SequencedMap<String, Stage.Figures> figures, Stage.@Nullable Figures peers) {
    List<String> works =
        figures.values().stream()
            .flatMap(side -> side.others().keySet().stream())
            .distinct()
            .toList();
    var table =
        new Table(
            Stream.concat(Stream.of("Requests/s"), figures.keySet().stream())
                .toArray(String[]::new));
    for (String work : works) {
      Result peer = peers == null ? null : peers.others().get(work);
      Stream<String> cells =
          figures.values().stream()
              .map(side -> side.others().get(work))
              .map(own ->
                  own == null
                      ? ""
                      : rate(own)
                          + (peer == null ? "" : " (%.1f×)".formatted(own.rate() / peer.rate())));
      table.add(Stream.concat(Stream.of(work), cells).toArray(String[]::new));
    }
    if (!works.isEmpty()) {
      IO.println();
      table.print();
    }
  }

  private static String rate(Result result) {
    return "%,.0f".formatted(result.rate());
  }

  private static String millis(Duration latency) {
    return "%,.2f ms".formatted(latency.toNanos() / 1e6);
  }
}
