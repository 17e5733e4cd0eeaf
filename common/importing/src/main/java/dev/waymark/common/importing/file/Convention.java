package dev.waymark.common.importing.file;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/// Settles which of two ways of writing a file uses, such as day first or month first.
///
/// A cell that makes sense in only one way is evidence. A cell that makes sense in both, with
/// different values, is ambiguous. It is read as the sender's option says, else as the evidence
/// says, else in the customary way if there is one. Evidence outlives a pass over the file: when it
/// arrives too late for an ambiguous cell, the pass starts over, which happens at most once.
final class Convention<E extends Enum<E>> {
  private final String option;
  private final E first;
  private final E second;
  private final @Nullable E given;
  private final SequencedMap<E, Cell> evidence = new LinkedHashMap<>();

  private @Nullable E shown;
  private @Nullable E applied;
  private @Nullable Cell ambiguous;
  private @Nullable Cell unanswered;
  private boolean stale;

  /// @param option the name of the option with which a sender gives the answer
  Convention(String option, E first, E second, @Nullable E given) {
    this.option = option;
    this.first = first;
    this.second = second;
    this.given = given;
  }

  /// Notes a cell that makes sense only in `way`, and says whether the sender's option allows it.
  boolean observe(E way, long line, String text) {
    if (given != null) {
      return way == given;
    }
    if (way != shown && !evidence.containsKey(way)) {
      evidence.put(way, new Cell(line, text));
      if (shown == null) {
        shown = way;
        stale = ambiguous != null && (unanswered != null || applied != way);
        unanswered = null;
      }
    }
    return true;
  }

  /// Returns how to read an ambiguous cell, or null while nothing says.
  @Nullable E resolve(long line, String text, @Nullable E customary) {
    if (ambiguous == null) {
      ambiguous = new Cell(line, text);
    }
    E way = given != null ? given : shown != null ? shown : customary;
    if (way != null) {
      applied = way;
    } else if (unanswered == null) {
      unanswered = new Cell(line, text);
    }
    return way;
  }

  /// Says, once, that cells were read wrongly before the evidence appeared.
  boolean takeStale() {
    boolean was = stale;
    stale = false;
    return was;
  }

  /// Refuses a file whose ambiguous cells a whole pass has not settled.
  ///
  /// @param doubt completes a sentence that begins with such a cell
  void requireSettled(String doubt) {
    String advice = "add the option " + spell(first) + " or " + spell(second);
    if (unanswered != null) {
      throw new RejectedFileException(
          unanswered.line(),
          "%s is ambiguous: it %s, and nothing in the file settles which; %s"
              .formatted(Cell.quote(unanswered.text()), doubt, advice));
    }
    if (ambiguous != null && evidence.size() > 1) {
      throw new RejectedFileException(
          ambiguous.line(),
          "%s is ambiguous: it %s, and the file has both %s and %s; %s"
              .formatted(
                  Cell.quote(ambiguous.text()),
                  doubt,
                  evidence.get(first),
                  evidence.get(second),
                  advice));
    }
  }

  /// The way in which ambiguous cells were read, or null if there were none.
  @Nullable E applied() {
    return applied;
  }

  /// The first ambiguous cell, if only custom decided how to read it.
  @Nullable Cell readByCustom() {
    return given == null && shown == null ? ambiguous : null;
  }

  /// Completes a sentence about a cell that [#observe] did not allow.
  String contradiction() {
    return "does not fit " + spell(requireNonNull(given));
  }

  private String spell(E way) {
    return option + "=" + way.name().toLowerCase(Locale.ROOT);
  }
}
