package dev.waymark.common.places.hours;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;

/// One rule of [OpeningHours].
record Clause(Predicate<LocalDate> days, List<Span> spans, Role role) {
  enum State {
    OPEN,
    CLOSED,
    UNKNOWN
  }

  enum Role {
    REPLACES,
    AMENDS,
    FALLS_BACK
  }

  /// In minutes from the start of the rule's day, and so past 1,440 in the night after it.
  record Span(int start, int end, State state) {}

  State applyTo(State before, int minute) {
    State state = before;
    for (Span span : spans) {
      if (minute >= span.start()
          && minute < span.end()
          && (role != Role.FALLS_BACK || state == State.CLOSED)) {
        state = span.state();
      }
    }
    return state;
  }

  boolean runsPastMidnight() {
    for (Span span : spans) {
      if (span.end() > OpeningHours.MINUTES_PER_DAY) {
        return true;
      }
    }
    return false;
  }
}
