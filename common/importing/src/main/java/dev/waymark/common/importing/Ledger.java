package dev.waymark.common.importing;

import dev.waymark.common.site.SiteId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/// Remembers the files whose rows add up, so that each counts once.
///
/// It takes no lock. Everyone who sends a file gets the same id and the same "today", and so writes
/// the same rows, which the [BatchWriter]'s store counts once.
final class Ledger {
  private final Database database;

  Ledger(Database database) {
    this.database = database;
  }

  /// @param interpretation see [Validation#interpretation()]
  record Key(SiteId site, String kind, String hash, String interpretation) {
    private List<Object> values() {
      return List.of(site.value(), kind, hash, interpretation);
    }
  }

  /// @param today the day on which the file was first sent
  /// @param result the answer, once all rows are durable
  record Entry(UUID id, LocalDate today, @Nullable ImportResult result) {}

  Optional<Entry> find(Key key) {
    return database.call(jdbc ->
        jdbc.sql(
                """
                select id, today, result from import_ledger
                where site_id = ? and kind = ? and hash = ? and interpretation = ?
                """)
            .params(key.values())
            .query((row, _) -> entryOf(row))
            .optional());
  }

  /// Enters the file if it is new.
  Entry enter(Key key, LocalDate today) {
    database.call(jdbc ->
        jdbc.sql(
                """
                insert into import_ledger (site_id, kind, hash, interpretation, today)
                values (?, ?, ?, ?, ?) on conflict do nothing
                """)
            .params(key.values())
            .param(today)
            .update());
    return find(key).orElseThrow(Failures::siteDeleted);
  }

  /// Stores the answer, and says whether this sender is the first to have one.
  boolean complete(Entry entry, ImportResult result) {
    int updated =
        database.call(jdbc ->
            jdbc.sql("update import_ledger set result = ?::json where id = ? and result is null")
                .params(JsonMapper.shared().writeValueAsString(result), entry.id())
                .update());
    return updated == 1;
  }

  void purge(SiteId site) {
    database.call(jdbc ->
        jdbc.sql("delete from import_ledger where site_id = ?").param(site.value()).update());
  }

  private static Entry entryOf(ResultSet row) throws SQLException {
    String result = row.getString("result");
    return new Entry(
        row.getObject("id", UUID.class),
        row.getObject("today", LocalDate.class),
        result == null ? null : JsonMapper.shared().readValue(result, ImportResult.class));
  }
}
