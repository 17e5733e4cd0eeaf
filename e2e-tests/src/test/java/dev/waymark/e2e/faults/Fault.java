package dev.waymark.e2e.faults;

import java.time.Duration;
import java.util.ArrayList;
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
    DELAY
  }

  /// Every kind on every part, and the death of all at once, in a seeded order; then again.
  static Stream<Fault> sequence(List<String> parts, long seed) {
    var random = new Random(seed);
    return Stream.generate(
            () -> {
              var round = new ArrayList<Fault>();
              for (Kind kind : Kind.values()) {
                parts.forEach(part -> round.add(new Fault(kind, List.of(part), lengthOf(random))));
              }
              Stream.generate(() -> new Fault(Kind.KILL, parts, lengthOf(random)))
                  .limit(3)
                  .forEach(round::add);
              Collections.shuffle(round, random);
              return round;
            })
        .flatMap(List::stream);
  }

  /// One in five outlasts the sessions and time-outs of ten seconds.
  private static Duration lengthOf(Random random) {
    return Duration.ofMillis(random.nextInt(5) == 0 ? 16_000 : random.nextInt(500, 6000));
  }

  void inflict(Rig rig) throws InterruptedException {
    switch (kind) {
      case KILL -> rig.signal("KILL", parts);
      case FREEZE -> rig.signal("STOP", parts);
      case RESTART -> rig.process(parts.getFirst()).stop();
      case CUT -> become(rig, Relay.State.CUT);
      case SILENCE -> become(rig, Relay.State.SILENT);
      case LOSE_ANSWERS -> become(rig, Relay.State.ONE_WAY);
      case DELAY -> become(rig, Relay.State.SLOW);
    }
  }

  void end(Rig rig) throws InterruptedException {
    switch (kind) {
      case KILL, RESTART -> rig.restart(parts);
      case FREEZE -> rig.signal("CONT", parts);
      case CUT, SILENCE, DELAY -> become(rig, Relay.State.OPEN);
      case LOSE_ANSWERS -> {
        become(rig, Relay.State.CUT);
        become(rig, Relay.State.OPEN);
      }
    }
  }

  private void become(Rig rig, Relay.State state) {
    parts.forEach(part -> rig.relay(part).become(state));
  }

  String target() {
    return parts.size() <= 2 ? String.join(" and ", parts) : "everything";
  }

  @Override
  public String toString() {
    return "%s %s for %d ms".formatted(kind, target(), length.toMillis());
  }
}
