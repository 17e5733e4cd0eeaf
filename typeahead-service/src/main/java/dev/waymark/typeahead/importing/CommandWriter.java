package dev.waymark.typeahead.importing;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.BatchWriter;
import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.typeahead.commands.Backlog;
import dev.waymark.typeahead.commands.ScoreCommands;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/// Sends a file's [Totals] to count-aggregator.
///
/// They are numbered in their sorted order, which is the same whenever the file is sent, and the
/// aggregator ignores the numbers that it has seen.
record CommandWriter(ScoreCommands commands, Backlog backlog, SiteId site, Path scratchFolder)
    implements BatchWriter<CountedQuery> {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @Override
  public void write(UUID importId, Stream<List<Numbered<CountedQuery>>> batches)
      throws IOException {
    try (var totals = new Totals(scratchFolder)) {
      for (Iterator<List<Numbered<CountedQuery>>> each = batches.iterator(); each.hasNext(); ) {
        for (Numbered<CountedQuery> row : each.next()) {
          totals.add(row.value());
        }
      }
      totals.firstDayCovered().ifPresent(day -> commands.cover(site, day));
      var sender = new Sender(importId);
      totals.drainTo(sender::add);
      sender.flush();
    }
  }

  @Override
  public boolean awaitVisible() {
    try {
      return backlog.awaitApplied(PATIENCE);
    } catch (UnavailableException _) {
      return false; // The rows are durable, so an outage from here on does not fail the import.
    }
  }

  private final class Sender {
    private final UUID importId;
    private final Pace pace = new Pace(backlog);
    private final List<Command.Import.Row> rows = new ArrayList<>();
    private long number;

    Sender(UUID importId) {
      this.importId = importId;
    }

    void add(Query query, Score total) {
      rows.add(new Command.Import.Row(++number, query, total));
      if (rows.size() == ScoreCommands.MAX_IMPORT_ROWS) {
        flush();
      }
    }

    void flush() {
      pace.before(rows.size());
      commands.importRows(site, importId, rows);
      rows.clear();
    }
  }
}
