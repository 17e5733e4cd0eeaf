package dev.waymark.search.repository;

import static java.util.stream.Collectors.toMap;

import dev.waymark.common.paging.Paged;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.search.content.Addresses;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/// Reads one site's document index, as some connection sees it.
public record Pages(JdbcClient jdbc, SiteId site) {
  private static final int BATCH_SIZE = 5_000;

  /// Smaller, since one page's links may take megabytes.
  private static final int LINKS_BATCH_SIZE = 500;

  /// What it takes to tell which URLs are one page.
  ///
  /// @param aliasOf 0 if none, as is the checksum of a URL without content
  public record Outline(
      long id,
      long aliasOf,
      long checksum,
      long fingerprint,
      int urlLength,
      boolean imported,
      long crawl) {}

  /// See [PackedLinks].
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Outlinks(long id, byte[] packed) {}

  /// Those of some pages that exist, by id.
  public Map<Long, StoredPage> find(long... ids) {
    return jdbc
        .sql("select " + StoredPage.COLUMNS + " from page where site_id = ? and id = any(?)")
        .params(site.value(), ids)
        .query(StoredPage::of)
        .list()
        .stream()
        .collect(toMap(StoredPage::id, page -> page));
  }

  /// The page at a URL as it is given, or else as a crawl would spell it. Refuses with 404 if there
  /// is none.
  public StoredPage at(HttpUrl url) {
    long[] ids = {Addresses.idOf(url), Addresses.idOf(Addresses.pageOf(url))};
    Map<Long, StoredPage> found = find(ids);
    return LongStream.of(ids)
        .mapToObj(found::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(
            () -> Problems.refusal(HttpStatus.NOT_FOUND, "This site has no page at this url"));
  }

  /// In the order of their ids, as are all that follow.
  public List<StoredPage> after(long id, int limit) {
    return batch(StoredPage.COLUMNS, "true", id, limit, StoredPage::of);
  }

  public Stream<StoredPage> all() {
    return all(StoredPage.COLUMNS, "true", BATCH_SIZE, StoredPage::of, StoredPage::id);
  }

  /// The crawled pages that a crawl has not seen.
  public Stream<StoredPage> missedBy(long crawl) {
    return all(
        StoredPage.COLUMNS,
        "not imported and crawl_id is distinct from " + crawl,
        BATCH_SIZE,
        StoredPage::of,
        StoredPage::id);
  }

  public Stream<Outline> outlines() {
    return all(
        "id, alias_of, checksum, fingerprint, length(url), imported, crawl_id",
        "true",
        BATCH_SIZE,
        (row, _) ->
            new Outline(
                row.getLong(1),
                row.getLong(2),
                row.getLong(3),
                row.getLong(4),
                row.getInt(5),
                row.getBoolean(6),
                row.getLong(7)),
        Outline::id);
  }

  /// Leaves out the pages that have none.
  public Stream<Outlinks> outlinks() {
    return all(
        "id, links",
        "length(links) > 0",
        LINKS_BATCH_SIZE,
        (row, _) -> new Outlinks(row.getLong(1), row.getBytes(2)),
        Outlinks::id);
  }

  private <T> Stream<T> all(
      String columns, String condition, int size, RowMapper<T> reader, ToLongFunction<T> id) {
    return Paged.stream(after -> batch(columns, condition, after, size, reader), id);
  }

  private <T> List<T> batch(
      String columns, String condition, long after, int size, RowMapper<T> reader) {
    return jdbc.sql(
            "select "
                + columns
                + " from page where site_id = ? and id > ? and "
                + condition
                + " order by id limit ?")
        .params(site.value(), after, size)
        .query(reader)
        .list();
  }
}
