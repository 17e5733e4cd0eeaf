package dev.waymark.common.places.hours;

import ch.poole.openinghoursparser.OpeningHoursParseException;
import ch.poole.openinghoursparser.OpeningHoursParser;
import ch.poole.openinghoursparser.Rule;
import ch.poole.openinghoursparser.RuleModifier;
import ch.poole.openinghoursparser.TimeSpan;
import ch.poole.openinghoursparser.TokenMgrError;
import java.io.Reader;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Turns what OpeningHoursParser reads into [Clause]s.
final class Rules {
  private static final int DAY = OpeningHours.MINUTES_PER_DAY;
  private static final String NEVER_OPEN = ", so the business never matches openAt";

  private Rules() {}

  static OpeningHours parse(String text, String country) {
    try {
      List<Rule> rules =
          new OpeningHoursParser(Reader.of(text))
              .rules(false).stream().filter(rule -> !rule.isEmpty()).toList();
      var days = new Days(country);
      var clauses = new ArrayList<Clause>();
      for (int i = 0; i < rules.size(); i++) {
        Rule rule = rules.get(i);
        clauses.add(
            new Clause(
                days.of(rule), spansOf(rule), roleOf(rule, i == 0 ? null : rules.get(i - 1))));
      }
      return new OpeningHours(
          text,
          country,
          List.copyOf(clauses),
          days.namedHolidays()
              ? PublicHolidays.gapIn(country)
                  .map(gap ->
                      new OpeningHours.Caveat(
                          OpeningHours.Caveat.Kind.HOLIDAYS,
                          "have rules for public holidays, " + gap))
                  .orElse(null)
              : null);
    } catch (OpeningHoursParseException
        | TokenMgrError
        | IllegalArgumentException
        | DateTimeException _) {
      return new OpeningHours(
          text,
          country,
          List.of(),
          new OpeningHours.Caveat(
              OpeningHours.Caveat.Kind.MALFORMED,
              "are not in OpenStreetMap's syntax, like Mo-Fr 09:00-18:00" + NEVER_OPEN));
    } catch (Unsupported e) {
      return new OpeningHours(
          text,
          country,
          List.of(),
          new OpeningHours.Caveat(
              OpeningHours.Caveat.Kind.UNSUPPORTED,
              "use " + e.getMessage() + ", which Waymark cannot evaluate" + NEVER_OPEN));
    }
  }

  /// A rule without days replaces only a rule before it that has none either.
  private static Clause.Role roleOf(Rule rule, @Nullable Rule previous) {
    if (rule.isFallBack()) {
      return Clause.Role.FALLS_BACK;
    }
    Clause.State state = stateOf(rule);
    boolean replaces =
        Days.areNamedIn(rule)
            ? state != Clause.State.CLOSED
            : state == Clause.State.OPEN && previous != null && !Days.areNamedIn(previous);
    return replaces && !rule.isAdditive() ? Clause.Role.REPLACES : Clause.Role.AMENDS;
  }

  private static Clause.State stateOf(Rule rule) {
    RuleModifier modifier = rule.getModifier();
    if (modifier == null || modifier.getModifier() == null) {
      return rule.getComment() != null || (modifier != null && modifier.getComment() != null)
          ? Clause.State.UNKNOWN
          : Clause.State.OPEN;
    }
    return switch (modifier.getModifier()) {
      case OPEN -> Clause.State.OPEN;
      case CLOSED, OFF -> Clause.State.CLOSED;
      case UNKNOWN -> Clause.State.UNKNOWN;
    };
  }

  private static List<Clause.Span> spansOf(Rule rule) {
    Clause.State state = stateOf(rule);
    if (rule.getTimes() == null || rule.getTimes().isEmpty()) {
      return List.of(new Clause.Span(0, DAY, state));
    }
    var spans = new ArrayList<Clause.Span>();
    for (TimeSpan time : rule.getTimes()) {
      if (time.getStartEvent() != null || time.getEndEvent() != null) {
        throw new Unsupported("times of the sun");
      }
      boolean hasEnd = time.getEnd() != TimeSpan.UNDEFINED_TIME;
      if (time.getInterval() != 0 || (!hasEnd && !time.isOpenEnded())) {
        throw new Unsupported("points in time");
      }
      int end = time.getStart();
      if (hasEnd) {
        end = time.getEnd() > time.getStart() ? time.getEnd() : time.getEnd() + DAY;
        spans.add(new Clause.Span(time.getStart(), end, state));
      }
      if (time.isOpenEnded()) {
        // The reference evaluator takes 00:00+ for the whole day.
        boolean certain = state == Clause.State.CLOSED || end == 0;
        spans.add(new Clause.Span(end, guessedEnd(end), certain ? state : Clause.State.UNKNOWN));
      }
    }
    return List.copyOf(spans);
  }

  /// The reference evaluator's guess of how long an open end lasts.
  private static int guessedEnd(int start) {
    int hour = start / 60;
    return hour < 17 ? DAY : start + (hour < 22 ? 10 : 8) * 60;
  }
}
