package dev.waymark.shortener.importing;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.cache.Outbox;
import dev.waymark.common.database.Columns;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.creating.Draft;
import dev.waymark.shortener.creating.Placement;
import dev.waymark.shortener.creating.Probing;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.Link;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/// Stores imported links. A row updates the link that it matches with whatever it states, but never
/// lowers its visits, and so a file can be sent any number of times.
@Component
@InRole("create")
final class LinkWriter {
  private record Written(String code, boolean outdatesCopies) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Outbox outbox;
  private final Probing probing;
  private final Clock clock;

  LinkWriter(
      JdbcClient jdbc,
      TransactionTemplate transaction,
      Outbox outbox,
      Probing probing,
      Clock clock) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.outbox = outbox;
    this.probing = probing;
    this.clock = clock;
  }

  void write(Importer importer, List<ImportedLink> batch) {
    List<ImportedLink> links = withCodes(importer, batch);
    long addresses =
        links.stream().map(link -> Arrays.asList(link.code(), link.domain())).distinct().count();
    transaction.executeWithoutResult(_ -> {
      if (importer.isAdmin()) {
        outbox.changed(releaseFromDeletedSites(links));
      }
      List<Written> written = upsert(importer, links);
      if (written.size() < addresses) {
        throw Conflicts.on(
            "code",
            "was taken during the import, which has stopped partway. Send the file again to see the line");
      }
      outbox.changed(written.stream().filter(Written::outdatesCopies).map(Written::code).toList());
    });
  }

  /// A row without a code gets the one that its URL would, were the importer to send it.
  private List<ImportedLink> withCodes(Importer importer, List<ImportedLink> links) {
    Iterator<Placement> placements =
        probing
            .place(
                links.stream()
                    .filter(link -> link.code() == null)
                    .map(link ->
                        new Draft(
                            importer.site(),
                            link.domain(),
                            importer.user(),
                            link.content(),
                            null,
                            true,
                            true))
                    .toList())
            .iterator();
    var coded = new ArrayList<ImportedLink>();
    for (ImportedLink link : links) {
      coded.add(
          link.code() != null
              ? link
              : switch (placements.next()) {
                case Placement.Made(Link made) -> link.at(made.address().code(), link.domain());
                case Placement.Found(Link found) -> link.at(found.address().code(), link.domain());
                case Placement.AliasTaken() -> throw new IllegalStateException("It had no alias");
              });
    }
    return coded;
  }

  private List<String> releaseFromDeletedSites(List<ImportedLink> links) {
    return jdbc.sql(
            "delete from link where code = any(?) and domain = '' and site_id = 0 returning code")
        .param(
            links.stream()
                .filter(link -> link.domain().equals(Address.ANY_HOST))
                .map(link -> requireNonNull(link.code()).text())
                .toArray(String[]::new))
        .query((row, _) -> row.getString("code"))
        .list();
  }

  /// Ids follow the order of the file, and rows are written in that of their codes.
  private List<Written> upsert(Importer importer, List<ImportedLink> links) {
    return jdbc.sql(
            """
            with imported as materialized (
              select nextval('link_id') as id, *
              from json_to_recordset(:links::json) as imported (
                code text collate "C", domain text collate "C", url text, title text, tags text[],
                "expiresAt" timestamptz, "maxVisits" integer, visits bigint, "createdAt" timestamptz))
            insert into link (site_id, id, code, domain, url, owner_id, title, tags, created_at, expires_at, max_visits, used_visits, carried_visits)
            select distinct on (code, domain)
              :site, id, code, domain, url, :owner, title, tags, coalesce("createdAt", :now::timestamptz), "expiresAt", "maxVisits",
              max(visits) over address, max(visits) over address
            from imported
            window address as (partition by code, domain)
            order by code, domain, id desc
            on conflict (code, domain, (case when domain = '' then 0 else site_id end)) do update
            set title = coalesce(excluded.title, link.title),
                tags = coalesce(nullif(excluded.tags, '{}'), link.tags),
                created_at = least(link.created_at, excluded.created_at),
                expires_at = coalesce(excluded.expires_at, link.expires_at),
                max_visits = coalesce(excluded.max_visits, link.max_visits),
                reusable = link.reusable and excluded.expires_at is null and excluded.max_visits is null,
                (carried_visits, used_visits) = (
                  select greatest(link.carried_visits, excluded.carried_visits - counted),
                         greatest(link.used_visits, link.carried_visits + counted, excluded.used_visits)
                  from (select coalesce(sum(visits), 0) as counted from visit_day where site_id = link.site_id and link_id = link.id) days)
            where link.site_id = excluded.site_id and link.url = excluded.url
            returning code,
              case when old.id is null then domain <> '' else new.expires_at is not null or new.max_visits is not null end as outdates_copies
            """)
        .param("links", JsonMapper.shared().writeValueAsString(links))
        .param("site", importer.site().value())
        .param("owner", importer.user())
        .param("now", Columns.now(clock))
        .query((row, _) -> new Written(row.getString("code"), row.getBoolean("outdates_copies")))
        .list();
  }
}
