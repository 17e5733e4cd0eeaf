package dev.waymark.analytics.reports;

import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Figures;
import dev.waymark.analytics.terms.Filter;
import java.util.List;
import java.util.function.BiConsumer;

/// Groups a question's events, as one [Plan] has it.
interface Source {
  /// One pass.
  ///
  /// @param periods whose events count once, however they overlap
  /// @param dimensions none of which is the date range, here or in the filter
  record Scan(
      List<Period> periods, List<Day> days, List<Dimension> dimensions, Filter<Dimension> filter) {}

  /// Gives each group that has any event.
  void scan(Scan scan, BiConsumer<List<String>, Figures> groups);

  /// Of the cube, or of facts, in the pass that read most.
  long rowsRead();
}
