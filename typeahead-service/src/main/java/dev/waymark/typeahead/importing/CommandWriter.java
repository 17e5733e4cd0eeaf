package dev.waymark.typeahead.importing;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.BatchWriter;
import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.typeahead.commands.ScoreCommands;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/// Sends one import's rows to count-aggregator, which ignores the lines that it has seen.
record CommandWriter(ScoreCommands commands, SiteId site)
    implements BatchWriter<QueryFile.CountedQuery> {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @Override
  public void write(UUID importId, List<Numbered<QueryFile.CountedQuery>> rows) {
    commands.importRows(site, importId, rows.stream().map(CommandWriter::toCommandRow).toList());
  }

  @Override
  public boolean awaitVisible() {
    try {
      return commands.awaitApplied(PATIENCE);
    } catch (UnavailableException _) {
      return false; // The rows are durable, so an outage from here on does not fail the import.
    }
  }

  private static Command.Import.Row toCommandRow(Numbered<QueryFile.CountedQuery> row) {
    QueryFile.CountedQuery value = row.value();
    return new Command.Import.Row(row.line(), value.query(), value.count(), value.day());
  }
}
