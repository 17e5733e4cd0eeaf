package dev.waymark.search.versions;

import dev.waymark.common.site.SiteId;
import dev.waymark.search.repository.StoredObjects;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.lucene.index.IndexFileNames;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/// One version of a site's index.
///
/// @param request the latest of the [IndexRequests] that it answers
/// @param files by Lucene's name, the number of the object. Versions share the files of unchanged
///   segments.
/// @param lostPages those left out because their records in the repository are damaged or missing
public record Version(
    long number, long request, Map<String, Long> files, int pages, int lostPages) {
  /// A searcher uses a version for no longer than this without asking whether there is a newer one.
  public static final Duration MAX_STALENESS = Duration.ofMillis(400);

  /// What a site has before its first build.
  public static final Version NONE = new Version(0, 0, Map.of(), 0, 0);

  public static Version latest(JdbcClient jdbc, SiteId site) {
    return jdbc.sql(
            "select version, request, files, pages, lost_pages from index_version where site_id = ?")
        .param(site.value())
        .query((row, _) ->
            new Version(
                row.getLong(1),
                row.getLong(2),
                JsonMapper.shared().readValue(row.getString(3), new TypeReference<>() {}),
                row.getInt(4),
                row.getInt(5)))
        .optional()
        .orElse(NONE);
  }

  /// Whether a segment that is [too old][StoredObjects#MAX_DEAD_AGE] for it still holds deleted
  /// pages.
  public boolean owesErasure(JdbcClient jdbc) {
    Long[] segments =
        files.keySet().stream()
            .filter(name -> name.endsWith(".liv"))
            .map(name -> files.get(IndexFileNames.parseSegmentName(name) + ".si"))
            .toArray(Long[]::new);
    return segments.length > 0
        && jdbc.sql(
                "select exists (select from object where id = any(?) and "
                    + StoredObjects.IS_OLD
                    + ")")
            .param(segments)
            .query(Boolean.class)
            .single();
  }

  public void publish(JdbcClient jdbc, SiteId site) {
    jdbc.sql(
            """
            insert into index_version values (?, ?, ?, ?::jsonb, ?, ?)
            on conflict (site_id) do update set (version, request, files, pages, lost_pages) = (excluded.version, excluded.request, excluded.files, excluded.pages, excluded.lost_pages)
            """)
        .params(
            site.value(),
            number,
            request,
            JsonMapper.shared().writeValueAsString(files),
            pages,
            lostPages)
        .update();
  }

  /// Returns once no searcher goes by what was so before this call.
  public static void outwaitSearchers() {
    for (long end = System.nanoTime() + MAX_STALENESS.toNanos();
        end - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted(); ) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }
}
