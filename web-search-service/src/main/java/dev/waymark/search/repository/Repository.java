package dev.waymark.search.repository;

import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.content.Source;
import java.io.IOException;
import java.util.Collection;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// Stores pages, and reads them back.
@Component
public final class Repository {
  private static final Logger LOG = LoggerFactory.getLogger(Repository.class);

  private final JdbcClient jdbc;
  private final ObjectStore store;
  private final StoredObjects objects;
  private final TransactionTemplate transaction;

  Repository(
      JdbcClient jdbc, ObjectStore store, StoredObjects objects, TransactionTemplate transaction) {
    this.transaction = transaction;
    this.jdbc = jdbc;
    this.store = store;
    this.objects = objects;
  }

  public Pages pagesOf(SiteId site) {
    return new Pages(jdbc, site);
  }

  /// Empty if its file is gone or damaged.
  public Optional<Source> read(SiteId site, Location location) {
    try {
      Optional<byte[]> member = readMember(site, location);
      return member.isEmpty() ? Optional.empty() : Optional.of(WarcRecords.read(member.get()));
    } catch (IOException e) {
      LOG.warn("The record at {} of site {} is damaged", location, site.value(), e);
      return Optional.empty();
    }
  }

  Optional<byte[]> readMember(SiteId site, Location location) {
    return store.read(
        StoredObjects.keyOf(site, StoredObjects.Kind.PAGES, location.object()),
        location.offset(),
        location.length());
  }

  /// Stores a batch's file, ahead of the transaction that [enters][#enter] its pages, and gives its
  /// number.
  public long putFile(SiteId site, PageBatch batch) {
    return batch.bytes() == 0 ? 0 : putFile(site, batch.file.toByteArray());
  }

  long putFile(SiteId site, byte[] file) {
    long object = objects.enter(site, StoredObjects.Kind.PAGES, file.length);
    store.put(
        StoredObjects.keyOf(site, StoredObjects.Kind.PAGES, object), file, "application/warc");
    return object;
  }

  /// Writes a batch to the document index.
  ///
  /// @param crawl null for an import
  public void enter(SiteId site, PageBatch batch, long object, @Nullable Long crawl) {
    transaction.executeWithoutResult(_ -> {
      if (batch.bytes() > 0) {
        objects.hold(object);
      }
      upsert(site, batch.entries, object, crawl);
    });
    if (!batch.confirmed.isEmpty()) {
      jdbc.sql(
              """
              update page set crawl_id = ?, etag = seen.etag, last_modified = seen.last_modified
              from unnest(?, ?::text[], ?::text[]) as seen (id, etag, last_modified)
              where page.site_id = ? and page.id = seen.id and not imported
              """)
          .param(crawl)
          .param(batch.confirmed.keySet().toArray(Long[]::new))
          .param(batch.confirmed.values().stream().map(Validators::etag).toArray(String[]::new))
          .param(
              batch.confirmed.values().stream()
                  .map(Validators::lastModified)
                  .toArray(String[]::new))
          .param(site.value())
          .update();
    }
    if (!batch.removed.isEmpty()) {
      jdbc.sql("delete from page where site_id = ? and id = any(?) and not imported")
          .params(site.value(), batch.removed.toArray(Long[]::new))
          .update();
    }
  }

  private void upsert(
      SiteId site, SortedMap<Long, PageBatch.Entry> entries, long object, @Nullable Long crawl) {
    if (entries.isEmpty()) {
      return;
    }
    Collection<PageBatch.Entry> rows = entries.values();
    jdbc.sql(
            """
            insert into page (site_id, crawl_id, object_id, id, url, imported, alias_of, title, checksum, fingerprint, etag, last_modified, record_offset, record_length, links)
            select ?, ?::bigint, case when record_length > 0 then ? end, batch.*
            from unnest(?, ?::text[], ?, ?, ?::text[], ?, ?, ?::text[], ?::text[], ?, ?, ?)
              as batch (id, url, imported, alias_of, title, checksum, fingerprint, etag, last_modified, record_offset, record_length, links)
            on conflict (site_id, id) do update
            set (crawl_id, object_id, imported, alias_of, title, checksum, fingerprint, etag, last_modified, record_offset, record_length, links, stored_at)
              = (excluded.crawl_id, excluded.object_id, excluded.imported, excluded.alias_of, excluded.title, excluded.checksum, excluded.fingerprint,
                 excluded.etag, excluded.last_modified, excluded.record_offset, excluded.record_length, excluded.links, now())
            where excluded.imported or not page.imported
            """)
        .param(site.value())
        .param(crawl)
        .param(object)
        .param(entries.keySet().toArray(Long[]::new))
        .param(rows.stream().map(PageBatch.Entry::url).toArray(String[]::new))
        .param(rows.stream().map(PageBatch.Entry::imported).toArray(Boolean[]::new))
        .param(rows.stream().map(PageBatch.Entry::aliasOf).toArray(Long[]::new))
        .param(rows.stream().map(PageBatch.Entry::title).toArray(String[]::new))
        .param(rows.stream().map(PageBatch.Entry::checksum).toArray(Long[]::new))
        .param(rows.stream().map(PageBatch.Entry::fingerprint).toArray(Long[]::new))
        .param(rows.stream().map(row -> row.validators().etag()).toArray(String[]::new))
        .param(rows.stream().map(row -> row.validators().lastModified()).toArray(String[]::new))
        .param(rows.stream().mapToInt(PageBatch.Entry::offset).toArray())
        .param(rows.stream().mapToInt(PageBatch.Entry::length).toArray())
        .param(rows.stream().map(PageBatch.Entry::links).toArray(byte[][]::new))
        .update();
  }

  /// Also deletes the crawled URLs that stand for it or read the same, which would take its place.
  public void delete(SiteId site, long id) {
    jdbc.sql(
            """
            delete from page where site_id = :site
              and (id = :id or not imported and (alias_of = :id or fingerprint = (select fingerprint from page where site_id = :site and id = :id and not imported)))
            """)
        .param("site", site.value())
        .param("id", id)
        .update();
  }
}
