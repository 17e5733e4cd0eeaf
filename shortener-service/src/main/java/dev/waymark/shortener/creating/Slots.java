package dev.waymark.shortener.creating;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.common.cache.Outbox;
import dev.waymark.common.database.Columns;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.Content;
import dev.waymark.shortener.links.Link;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/// All that creation asks of the store: get and put-if-absent, by address. Both block.
@Component
@InRole("create")
final class Slots {
  private record NewRow(
      int site,
      String code,
      String domain,
      long owner,
      boolean reusable,
      @JsonUnwrapped Content content) {}

  /// What is at an address.
  ///
  /// @param link only if it may be given again to its owner
  record Occupant(int site, long owner, @Nullable Link link) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Outbox outbox;
  private final Clock clock;

  Slots(JdbcClient jdbc, TransactionTemplate transaction, Outbox outbox, Clock clock) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.outbox = outbox;
    this.clock = clock;
  }

  /// Leaves out the addresses that are free.
  Map<Address, Occupant> get(List<Address> addresses) {
    var found = new HashMap<Address, Occupant>();
    if (!addresses.isEmpty()) {
      jdbc.sql(
              """
              select wanted.number, link.*
              from unnest(?::integer[], ?::text[], ?::text[]) with ordinality wanted (site, domain, code, number)
              join counted_link link
                on link.code = wanted.code and link.domain = wanted.domain and (wanted.domain = '' or link.site_id = wanted.site)
              """)
          .param(addresses.stream().mapToInt(address -> address.site().value()).toArray())
          .param(addresses.stream().map(Address::domain).toArray(String[]::new))
          .param(addresses.stream().map(address -> address.code().text()).toArray(String[]::new))
          .query(row -> {
            found.put(
                addresses.get(row.getInt("number") - 1),
                new Occupant(
                    row.getInt("site_id"),
                    row.getLong("owner_id"),
                    row.getBoolean("reusable") ? Link.read(row) : null));
          });
    }
    return found;
  }

  /// Returns the links that were stored, which are durable by then.
  List<Link> putIfAbsent(Map<Address, Draft> drafts) {
    if (drafts.keySet().stream().noneMatch(Address::hasDomain)) {
      return insert(drafts);
    }
    // A cache may be sending the domain's visitors to the site's link of the same code on any host.
    return transaction.execute(_ -> {
      List<Link> made = insert(drafts);
      outbox.changed(
          made.stream()
              .map(Link::address)
              .filter(Address::hasDomain)
              .map(address -> address.code().text())
              .toList());
      return made;
    });
  }

  /// In the order of the codes, as every writer goes, so that no two wait for each other.
  private List<Link> insert(Map<Address, Draft> drafts) {
    Instant now = Columns.now(clock).toInstant();
    var rows = new ArrayList<NewRow>();
    drafts.forEach((address, draft) ->
        rows.add(
            new NewRow(
                address.site().value(),
                address.code().text(),
                address.domain(),
                draft.owner(),
                draft.reusable(),
                draft.content())));
    return jdbc.sql(
            """
            insert into link (site_id, code, domain, owner_id, reusable, url, title, tags, expires_at, max_visits, created_at)
            select *, ?::timestamptz
            from json_to_recordset(?::json) as draft (
              site integer, code text collate "C", domain text collate "C", owner bigint, reusable boolean,
              url text, title text, tags text[], "expiresAt" timestamptz, "maxVisits" integer)
            order by code, domain
            on conflict do nothing
            returning id, site_id, code, domain
            """)
        .params(now.toString(), JsonMapper.shared().writeValueAsString(rows))
        .query((row, _) -> {
          Address address = Link.addressIn(row);
          Draft draft = requireNonNull(drafts.get(address));
          return new Link(row.getLong("id"), address, draft.owner(), draft.content(), now, 0);
        })
        .list();
  }
}
