package dev.waymark.search.crawling;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.common.database.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/// A crawl, as its site's members see it.
record CrawlView(
    long id,
    String state,
    @JsonUnwrapped CrawlPlan plan,
    int fetched,
    int unchanged,
    long queued,
    int indexed,
    int errors,
    @Nullable String reason,
    Instant startedAt,
    @Nullable Instant storedAt,
    @Nullable Instant finishedAt,
    @Nullable Instant repeatsAt) {
  static CrawlView of(ResultSet row, int unusedNumber) throws SQLException {
    return new CrawlView(
        row.getLong("id"),
        row.getString("state"),
        CrawlPlan.read(row.getString("plan")),
        row.getInt("fetched"),
        row.getInt("unchanged"),
        row.getLong("queued"),
        row.getInt("indexed"),
        row.getInt("errors"),
        row.getString("reason"),
        requireNonNull(time(row, "started_at")),
        time(row, "stored_at"),
        time(row, "finished_at"),
        time(row, "repeats_at"));
  }

  private static @Nullable Instant time(ResultSet row, String column) throws SQLException {
    Instant time = Columns.instantOrNull(row, column);
    return time == null ? null : time.truncatedTo(ChronoUnit.MILLIS);
  }
}
