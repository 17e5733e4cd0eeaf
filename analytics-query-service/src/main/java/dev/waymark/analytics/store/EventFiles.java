package dev.waymark.analytics.store;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.CheckedFiles;
import dev.waymark.common.objectstore.ObjectKey;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.PlatformSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/// The life of a file: entered as a draft, put, kept by the transaction that makes use of it,
/// retired by the one that replaces it, and deleted a while after. So a crash at any point leaves
/// nothing in the object store that is not going to be deleted.
@Component
public final class EventFiles implements InitializingBean, AutoCloseable {
  /// Longer than an import may take.
  private static final Duration DRAFT_LIFETIME = Duration.ofHours(12);

  private final JdbcClient jdbc;
  private final TransactionTemplate apart;
  private final ObjectStore store;
  private final CheckedFiles checked;
  private final StoreSettings settings;
  private final Clock clock;
  private final LocalCopies copies;
  private final Worker trimmer =
      new Worker("local-copies", Duration.ofMinutes(1), this::trimCopies);

  EventFiles(
      JdbcClient jdbc,
      PlatformTransactionManager transactions,
      ObjectStore store,
      StoreSettings settings,
      PlatformSettings platform,
      Clock clock) {
    this.jdbc = jdbc;
    this.store = store;
    checked = new CheckedFiles(store);
    this.settings = settings;
    this.clock = clock;
    apart = new TransactionTemplate(transactions);
    apart.setPropagationBehavior(TransactionDefinition.PROPAGATION_REQUIRES_NEW);
    copies = new LocalCopies(platform.dataDir().resolve("copies"), clock);
  }

  @Override
  public void afterPropertiesSet() {
    trimmer.start();
  }

  @Override
  public void close() {
    trimmer.close();
  }

  /// Gives the id of a new draft, which outlasts any transaction that the caller is in.
  public long draft(SiteId site) {
    return apart.execute(_ ->
        jdbc.sql("insert into event_file (site_id, discard_at) values (?, ?) returning id")
            .params(site.value(), in(DRAFT_LIFETIME))
            .query(Long.class)
            .single());
  }

  public void put(SiteId site, long file, Path content) {
    store.put(keyOf(site, file), content, "application/vnd.apache.parquet");
    try {
      new RecordedChecksum(jdbc, file).takeFrom(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// A local file that is as it was put.
  ///
  /// @throws DamagedFileException if there is none
  public Path pathOf(SiteId site, long file) {
    return checked.open(keyOf(site, file), copies.use(file), new RecordedChecksum(jdbc, file));
  }

  /// Fails if the draft has been swept away, as those of a deleted site are.
  public void keep(long file) {
    if (jdbc.sql("update event_file set discard_at = null where id = ? and discard_at > ?")
            .params(file, in(Duration.ZERO))
            .update()
        == 0) {
      throw new UnavailableException("The file was discarded before it could be used");
    }
  }

  public void retire(Collection<Long> files) {
    jdbc.sql("update event_file set discard_at = ? where id = any(?)")
        .params(in(settings.grace()), files.toArray(Long[]::new))
        .update();
  }

  /// Deletes the files that are due, with their cubes. It first makes them due by every clock, so
  /// that no draft can be kept once its deletion has begun.
  public void sweep() {
    jdbc.sql(
            """
            update event_file set discard_at = '-infinity'
            where id in (select id from event_file where discard_at <= ? for no key update skip locked)
            returning id, site_id
            """)
        .param(in(Duration.ZERO))
        .query((row, _) -> Map.entry(row.getLong(1), new SiteId(row.getInt(2))))
        .list()
        .forEach(due -> delete(due.getValue(), due.getKey()));
  }

  /// Deletes this instance's copies of files that are gone, and those that it has no room for.
  private void trimCopies() throws IOException {
    copies.trim(
        settings.localCopies().toBytes(),
        held ->
            jdbc.sql("select id from event_file where id = any(?)")
                .param(held.toArray(Long[]::new))
                .query(Long.class)
                .set());
  }

  public List<SiteId> sites() {
    return jdbc.sql("select distinct site_id from event_file")
        .query((row, _) -> new SiteId(row.getInt(1)))
        .list();
  }

  public void purge(SiteId site) {
    jdbc.sql("select id from event_file where site_id = ?")
        .param(site.value())
        .query((row, _) -> row.getLong(1))
        .list()
        .forEach(file -> delete(site, file));
    store.deleteFolder(folderOf(site));
  }

  private void delete(SiteId site, long file) {
    store.delete(keyOf(site, file));
    jdbc.sql("delete from event_file where id = ?").param(file).update();
  }

  private OffsetDateTime in(Duration time) {
    return clock.instant().plus(time).atOffset(ZoneOffset.UTC);
  }

  private static ObjectKey folderOf(SiteId site) {
    return new ObjectKey("events-v1").resolve(site.value());
  }

  private static ObjectKey keyOf(SiteId site, long file) {
    return folderOf(site).resolve(file + ".parquet");
  }
}
