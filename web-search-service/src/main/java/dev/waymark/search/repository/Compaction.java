package dev.waymark.search.repository;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.site.SiteId;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Keeps a site's WARC files few and mostly alive. Records are copied as they are, still
/// compressed.
///
/// A file is rewritten once half of it is dead, or once any of it is and the file is older than
/// [StoredObjects#MAX_DEAD_AGE]. The latter copies a record once in that time at most.
@Component
public final class Compaction {
  private static final int TARGET_BYTES = 16 << 20;
  private static final int SMALL_BYTES = 1 << 20;

  /// Small files are merged only once there are so many, so that each record is copied few times.
  private static final int MANY_SMALL = 16;

  private record File(long id, long bytes, long liveBytes, boolean isOld) {
    boolean isDue() {
      return isOld ? liveBytes < bytes : liveBytes * 2 < bytes;
    }
  }

  private record Moved(long id, Location from, int offset) {}

  private final JdbcClient jdbc;
  private final Repository repository;
  private final StoredObjects objects;

  Compaction(JdbcClient jdbc, Repository repository, StoredObjects objects) {
    this.jdbc = jdbc;
    this.repository = repository;
    this.objects = objects;
  }

  /// No index of the site may be being built meanwhile.
  ///
  /// @param grace a younger file is left alone, since its pages may be about to be entered
  /// @return false if a file had to be left, since the store does not have it now
  public boolean run(SiteId site, Duration grace) {
    List<File> files =
        jdbc
            .sql(
                "select id from object where site_id = ? and kind = 'PAGES' and created_at < now() - make_interval(secs => ?) order by id")
            .params(site.value(), grace.toSeconds())
            .query((row, _) -> row.getLong(1))
            .list()
            .stream()
            .gather(Gatherers.windowFixed(100))
            .flatMap(this::measure)
            .toList();
    boolean merging = files.stream().filter(file -> file.bytes < SMALL_BYTES).count() >= MANY_SMALL;
    var group = new ArrayList<File>();
    boolean isDone = true;
    long bytes = 0;
    for (File file : files) {
      if (file.isDue() || (merging && file.bytes < SMALL_BYTES)) {
        group.add(file);
        bytes += file.liveBytes;
      }
      if (bytes >= TARGET_BYTES) {
        isDone &= rewrite(site, group);
        group.clear();
        bytes = 0;
      }
    }
    return rewrite(site, group) && isDone;
  }

  private Stream<File> measure(List<Long> ids) {
    return jdbc
        .sql(
            "select id, bytes, (select coalesce(sum(record_length), 0) from page where object_id = object.id), "
                + StoredObjects.IS_OLD
                + " from object where id = any(?) order by id")
        .param(ids.toArray(Long[]::new))
        .query(
            (row, _) -> new File(row.getLong(1), row.getLong(2), row.getLong(3), row.getBoolean(4)))
        .list()
        .stream();
  }

  private boolean rewrite(SiteId site, List<File> files) {
    objects.seal(files.stream().map(File::id).toList());
    var merged = new ByteArrayOutputStream();
    var moved = new ArrayList<Moved>();
    var emptied = new ArrayList<File>();
    for (File file : files) {
      List<StoredPage> pages =
          jdbc.sql("select " + StoredPage.COLUMNS + " from page where object_id = ?")
              .param(file.id)
              .query(StoredPage::of)
              .list();
      byte[] whole =
          pages.isEmpty()
              ? new byte[0]
              : repository
                  .readMember(site, new Location(file.id, 0, Math.toIntExact(file.bytes)))
                  .orElse(null);
      if (whole == null) {
        continue;
      }
      emptied.add(file);
      for (StoredPage page : pages) {
        Location from = requireNonNull(page.location());
        if (from.offset() + from.length() <= whole.length) {
          moved.add(new Moved(page.id(), from, merged.size()));
          merged.write(whole, from.offset(), from.length());
        }
      }
    }
    if (!moved.isEmpty()) {
      // A page that has been stored anew meanwhile stays where it is now.
      jdbc.sql(
              """
              update page set object_id = ?, record_offset = moved.record_offset
              from unnest(?, ?, ?) as moved (id, object_id, record_offset)
              where page.site_id = ? and page.id = moved.id and page.object_id = moved.object_id
              """)
          .params(
              repository.putFile(site, merged.toByteArray()),
              moved.stream().mapToLong(Moved::id).toArray(),
              moved.stream().mapToLong(page -> page.from.object()).toArray(),
              moved.stream().mapToInt(Moved::offset).toArray(),
              site.value())
          .update();
    }
    emptied.forEach(file -> objects.delete(site, StoredObjects.Kind.PAGES, file.id));
    return emptied.size() == files.size();
  }
}
