package dev.waymark.common.places.hours;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/// Tells whether a place is open at a local time, as OpenStreetMap's reference evaluator does.
///
/// Rules are read in order. An ordinary rule that matches a day replaces all that came before for
/// that day, even the small hours that an earlier rule's night ran on into. A rule after a comma,
/// or one that closes, changes only its own times. One after `||` holds where the others leave the
/// place closed. Times with an open end or a bare comment are unknown, which is not open.
///
/// Hours that cannot be evaluated are never open, and say why.
public final class OpeningHours {
  public static final OpeningHours NONE = new OpeningHours("", "", List.of(), null);

  /// The lunar calendars behind some countries' holidays end soon after this.
  public static final int LAST_YEAR = 2099;

  static final int MINUTES_PER_DAY = 24 * 60;

  private static final int USUAL_BYTES = 800;

  private record Source(String text, String country) {}

  /// Many places have the same hours.
  private static final LoadingCache<Source, OpeningHours> PARSED =
      Caffeine.newBuilder()
          .maximumSize(50_000)
          .executor(Runnable::run)
          .build(source -> Rules.parse(source.text(), source.country()));

  /// Why hours do not mean all that they say.
  ///
  /// @param reason completes a sentence that begins with the hours
  public record Caveat(Kind kind, String reason) {
    public enum Kind {
      MALFORMED,
      UNSUPPORTED,
      /// They are evaluated, but without some public holidays.
      HOLIDAYS
    }
  }

  private final String text;
  private final String country;
  private final List<Clause> clauses;
  private final @Nullable Caveat caveat;
  private final AtomicLong uses = new AtomicLong();

  /// The minute that was last asked about, and in the lowest bit the answer.
  private volatile long lastAnswer = Long.MIN_VALUE;

  OpeningHours(String text, String country, List<Clause> clauses, @Nullable Caveat caveat) {
    this.text = text;
    this.country = country;
    this.clauses = clauses;
    this.caveat = caveat;
  }

  /// The first use of a country reads its holidays from the class path.
  public static OpeningHours of(@Nullable String text, @Nullable String country) {
    if (text == null || text.isEmpty()) {
      return NONE;
    }
    OpeningHours hours =
        requireNonNull(PARSED.get(new Source(text, requireNonNullElse(country, ""))));
    hours.uses.incrementAndGet();
    return hours;
  }

  /// One holder's share of the heap that these take, about.
  public int sharedBytes() {
    return text.isEmpty() ? 0 : (int) (USUAL_BYTES / uses.get());
  }

  public String text() {
    return text;
  }

  public String country() {
    return country;
  }

  public Optional<Caveat> caveat() {
    return Optional.ofNullable(caveat);
  }

  public boolean isKnown() {
    return !clauses.isEmpty();
  }

  /// The minutes from the start of 1970 to what the clocks of a zone show at an instant.
  public static long localMinute(Instant time, ZoneId zone) {
    return Math.floorDiv(
        time.getEpochSecond() + zone.getRules().getOffset(time).getTotalSeconds(), 60);
  }

  /// See [#localMinute].
  public boolean isOpenAt(long localMinute) {
    long answer = lastAnswer;
    if (answer >> 1 != localMinute) {
      boolean open =
          stateAt(
                  LocalDate.ofEpochDay(Math.floorDiv(localMinute, MINUTES_PER_DAY)),
                  Math.floorMod(localMinute, MINUTES_PER_DAY))
              == Clause.State.OPEN;
      answer = localMinute << 1 | (open ? 1 : 0);
      lastAnswer = answer;
    }
    return (answer & 1) == 1;
  }

  private Clause.State stateAt(LocalDate day, int minute) {
    Clause.State state = Clause.State.CLOSED;
    LocalDate eve = day.minusDays(1);
    for (Clause clause : clauses) {
      if (clause.days().test(day)) {
        state =
            clause.applyTo(
                clause.role() == Clause.Role.REPLACES ? Clause.State.CLOSED : state, minute);
      }
      if (clause.runsPastMidnight() && clause.days().test(eve)) {
        state = clause.applyTo(state, MINUTES_PER_DAY + minute);
      }
    }
    return state;
  }
}
