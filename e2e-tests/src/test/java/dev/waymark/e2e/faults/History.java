package dev.waymark.e2e.faults;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/// The writes to one item, which are made one after another, and so what a read of it may show.
///
/// A read may show any value from the last one that was due when it began, to the last one that had
/// been sent when it ended. A value is due once its freshness has passed since its acknowledgement.
/// One that was never acknowledged is never due, so both outcomes of such a write are allowed.
final class History {

  static final String NOTHING = "nothing";

  /// Later than any run ends.
  private static final Duration IN_THE_END = Duration.ofDays(365);

  private final List<String> values = new ArrayList<>(List.of(NOTHING));
  private final List<Duration> due = new ArrayList<>(List.of(Duration.ZERO));

  /// Two values show as one that was never written.
  static String oneOf(List<String> values) {
    return values.isEmpty() ? NOTHING : String.join(" and ", values);
  }

  synchronized void sending(String value) {
    values.add(value);
  }

  synchronized void acknowledged(Duration dueAt) {
    due.add(dueAt);
  }

  /// For a write that may be dropped.
  void acknowledgedButNeverDue() {
    acknowledged(IN_THE_END.plusDays(1));
  }

  synchronized String lastAcknowledged() {
    return values.get(due.size() - 1);
  }

  synchronized List<String> allowedSince(Duration readBegan) {
    int oldest = due.size() - 1;
    while (due.get(oldest).compareTo(readBegan) > 0) {
      oldest--;
    }
    return List.copyOf(values.subList(oldest, values.size()));
  }

  /// What it must come to in the end.
  List<String> settled() {
    return allowedSince(IN_THE_END);
  }

  @Override
  public synchronized String toString() {
    return values + ", of which " + (due.size() - 1) + " writes were acknowledged";
  }
}
