package dev.waymark.e2e.faults;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/// Something that happens to some parts of a [Rig], for a while.
record Fault(Kind kind, List<String> parts, Duration length) {

  enum Kind {
    KILL,
    FREEZE,
    RESTART,
    CUT,
    SILENCE,
    LOSE_ANSWERS,
    DELAY,
    CLOCK_AHEAD,
    CLOCK_BEHIND
  }

  /// Each kind on each part, and a few on all at once, in a seeded order; then again.
  ///
  /// @param onAll the kinds that hit every part, once a round each
  static Stream<Fault> sequence(
      Collection<Kind> kinds, List<Kind> onAll, List<String> parts, long seed) {
    var random = new Random(seed);
    return Stream.generate(
            () -> {
              var round = new ArrayList<Fault>();
              for (Kind kind : kinds) {
                parts.forEach(part -> round.add(new Fault(kind, List.of(part), lengthOf(random))));
              }
              onAll.forEach(kind -> round.add(new Fault(kind, parts, lengthOf(random))));
              Collections.shuffle(round, random);
              return round;
            })
        .flatMap(List::stream);
  }

  /// Neighbours strike together, unless they share a part. All of a group last as long as its
  /// first.
  static List<List<Fault>> grouped(List<Fault> faults, int most) {
    var groups = new ArrayList<List<Fault>>();
    for (Fault fault : faults) {
      if (groups.isEmpty()
          || groups.getLast().size() == most
          || groups.getLast().stream()
              .anyMatch(other -> !Collections.disjoint(other.parts, fault.parts))) {
        groups.add(new ArrayList<>(List.of(fault)));
      } else {
        groups
            .getLast()
            .add(new Fault(fault.kind, fault.parts, groups.getLast().getFirst().length));
      }
    }
    return groups;
  }

  /// One in five outlasts the sessions and time-outs of ten seconds.
  private static Duration lengthOf(Random random) {
    return Duration.ofMillis(random.nextInt(5) == 0 ? 16_000 : random.nextInt(500, 6000));
  }

  String target() {
    return parts.size() <= 2 ? String.join(" and ", parts) : "everything";
  }

  @Override
  public String toString() {
    return "%s %s for %d ms".formatted(kind, target(), length.toMillis());
  }
}
