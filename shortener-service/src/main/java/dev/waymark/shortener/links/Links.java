package dev.waymark.shortener.links;

import dev.waymark.common.cache.Outbox;
import dev.waymark.common.paging.Paged;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.roles.InRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// Finds, changes and deletes stored links. Every method blocks.
@Component
@InRole("create")
public final class Links {
  /// How many ids one statement looks through, so that a search that finds little is many short
  /// statements. An index on the text would cost every creation more than it saves.
  private static final long WINDOW = 500_000;

  private static final int PAGE_SIZE = 2_000;

  private static final String AT_ADDRESS =
      "select * from counted_link where code = ? and domain = ? and site_id = ? and url is not null";

  /// Which of a site's links to list. What is null leaves none out.
  ///
  /// @param search part of the code, the URL, the title or a tag, in any case
  public record Filter(
      SiteId site,
      @Nullable Long owner,
      @Nullable String domain,
      @Nullable String search,
      @Nullable String tag) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Outbox outbox;

  Links(JdbcClient jdbc, TransactionTemplate transaction, Outbox outbox) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.outbox = outbox;
  }

  public Optional<Link> find(Address address) {
    return select(AT_ADDRESS, address);
  }

  /// The last to be stored come first.
  ///
  /// @param before an id, or 0 for the start of the list
  public List<Link> list(Filter filter, long before, int limit) {
    var found = new ArrayList<Link>();
    Optional<Long> top = lastId(filter.site(), before == 0 ? Long.MAX_VALUE : before - 1);
    while (top.isPresent() && found.size() < limit) {
      found.addAll(listWindow(filter, top.get(), limit - found.size()));
      top = lastId(filter.site(), top.get() - WINDOW);
    }
    return found;
  }

  /// In the order in which they were stored, and read a page at a time.
  public Stream<Link> all(SiteId site) {
    return Paged.stream(after -> pageAfter(site, after), Link::id);
  }

  /// A link that gets another destination or a limit is no longer what its owner's URL stands for.
  ///
  /// @param edit sees the link while no one else can change it
  public Optional<Link> change(Address address, Function<Link, Content> edit) {
    return transaction.execute(_ ->
        select(AT_ADDRESS + " for update", address)
            .flatMap(link -> {
              Content content = edit.apply(link);
              jdbc.sql(
                      """
                      update link
                      set url = :url, title = :title, tags = :tags, expires_at = :expiresAt::timestamptz, max_visits = :maxVisits,
                          used_visits = :visits, reusable = reusable and :staysReusable
                      where site_id = :site and id = :id
                      """)
                  .param("url", content.url())
                  .param("title", content.title())
                  .param("tags", content.tags().toArray(String[]::new))
                  .param("expiresAt", Objects.toString(content.expiresAt(), null))
                  .param("maxVisits", content.maxVisits())
                  .param("visits", link.visits())
                  .param(
                      "staysReusable",
                      content.url().equals(link.content().url()) && !content.hasLimits())
                  .param("site", address.site().value())
                  .param("id", link.id())
                  .update();
              outbox.changed(List.of(address.code().text()));
              return find(address);
            }));
  }

  /// Keeps nothing of the link but its code.
  public void delete(Link link) {
    int site = link.address().site().value();
    transaction.executeWithoutResult(_ -> {
      jdbc.sql(
              "update link set url = null, reusable = false, title = null, tags = '{}' where site_id = ? and id = ?")
          .params(site, link.id())
          .update();
      outbox.changed(List.of(link.address().code().text()));
    });
    // Apart, since a round of counting may hold these rows for seconds.
    jdbc.sql(
            "delete from visit_day where (site_id, link_id, day) in (select site_id, link_id, day from visit_day where site_id = ? and link_id = ? for update skip locked)")
        .params(site, link.id())
        .update();
  }

  /// Erases a deleted site's links. The codes that it had on every host stay taken, or a stranger
  /// could have the visitors of links that are still in print.
  public void purge(SiteId site) {
    Optional<Long> top = lastId(site, Long.MAX_VALUE);
    while (top.isPresent()) {
      long last = top.get();
      transaction.executeWithoutResult(_ ->
          outbox.changed(
              jdbc.sql(
                      """
                      with erased as (
                        delete from link
                        where site_id = :site and id in (select id from link where site_id = :site and id <= :last order by id desc limit :size)
                        returning id, code, domain, created_at),
                      kept as (
                        insert into link (site_id, id, code, domain, owner_id, created_at)
                        select 0, id, code, domain, 0, created_at from erased where domain = '')
                      select code from erased
                      """)
                  .param("site", site.value())
                  .param("last", last)
                  .param("size", PAGE_SIZE)
                  .query((row, _) -> row.getString("code"))
                  .list()));
      top = lastId(site, last);
    }
  }

  private Optional<Link> select(String sql, Address address) {
    return jdbc.sql(sql)
        .params(address.code().text(), address.domain(), address.site().value())
        .query((row, _) -> Link.read(row))
        .optional();
  }

  private Optional<Long> lastId(SiteId site, long atMost) {
    return jdbc.sql("select id from link where site_id = ? and id <= ? order by id desc limit 1")
        .params(site.value(), atMost)
        .query((row, _) -> row.getLong("id"))
        .optional();
  }

  private List<Link> listWindow(Filter filter, long top, int limit) {
    return jdbc.sql(
            """
            select * from counted_link
            where site_id = :site and id <= :top and id > :top - :window and url is not null
              and (:owner::bigint is null or owner_id = :owner)
              and (:domain::text is null or domain = :domain)
              and (:tag::text is null or tags <> '{}' and exists (
                select from unnest(tags) tag where casefold(tag collate pg_unicode_fast) = casefold(:tag::text collate pg_unicode_fast)))
              and (:search::text is null or strpos(
                casefold(concat_ws(' ', code, url, title, array_to_string(tags, ' ')) collate pg_unicode_fast),
                casefold(:search::text collate pg_unicode_fast)) > 0)
            order by id desc limit :limit
            """)
        .param("site", filter.site().value())
        .param("top", top)
        .param("window", WINDOW)
        .param("owner", filter.owner())
        .param("domain", filter.domain())
        .param("tag", filter.tag())
        .param("search", filter.search())
        .param("limit", limit)
        .query((row, _) -> Link.read(row))
        .list();
  }

  private List<Link> pageAfter(SiteId site, long id) {
    return jdbc.sql(
            "select * from counted_link where site_id = ? and id > ? and url is not null order by id limit ?")
        .params(site.value(), id, PAGE_SIZE)
        .query((row, _) -> Link.read(row))
        .list();
  }
}
