package dev.waymark.e2e.faults;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/// How long it took to recover from faults, by their kind.
final class Recoveries {

  private record Recovery(Fault fault, Duration time) {

    double seconds() {
      return time.toMillis() / 1e3;
    }
  }

  private final Map<String, List<Recovery>> byKind = new TreeMap<>();

  void add(Fault fault, Duration time) {
    String kind = fault.kind() + (fault.parts().size() > 1 ? " " + fault.target() : "");
    byKind.computeIfAbsent(kind, _ -> new ArrayList<>()).add(new Recovery(fault, time));
  }

  @Override
  public String toString() {
    return byKind.entrySet().stream()
        .map(kind -> lineOf(kind.getKey(), kind.getValue()))
        .collect(joining("\n"));
  }

  private static String lineOf(String kind, List<Recovery> all) {
    List<Recovery> sorted = all.stream().sorted(Comparator.comparing(Recovery::time)).toList();
    return "%s: %d faults, recovered in a median of %.1f s and at most %.1f s (%s)"
        .formatted(
            kind,
            sorted.size(),
            sorted.get(sorted.size() / 2).seconds(),
            sorted.getLast().seconds(),
            sorted.getLast().fault);
  }
}
