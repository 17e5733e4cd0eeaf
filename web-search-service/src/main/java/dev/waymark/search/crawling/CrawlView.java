package dev.waymark.search.crawling;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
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
    OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
    return time == null ? null : time.toInstant().truncatedTo(ChronoUnit.MILLIS);
  }
}
