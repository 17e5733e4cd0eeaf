package dev.waymark.search.serving;

import static java.util.stream.Collectors.toMap;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.roles.InRole;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/// Each site's pins, and a revision that tells searchers when to read them again.
@Component
@InRole("search")
final class Pins {
  static final int MAX_PER_SITE = 5_000;

  record Row(long id, Pin pin) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;

  Pins(JdbcClient jdbc, TransactionTemplate transaction) {
    this.jdbc = jdbc;
    this.transaction = transaction;
  }

  /// A pin without links is deleted.
  void put(SiteId site, Pin pin) {
    transaction.executeWithoutResult(_ -> {
      jdbc.sql(
              "insert into pin_revision values (?, 1) on conflict (site_id) do update set revision = pin_revision.revision + 1")
          .param(site.value())
          .update();
      jdbc.sql("delete from pin where site_id = ? and key = ?")
          .params(site.value(), Pin.keyOf(pin.q()))
          .update();
      if (!pin.links().isEmpty()
          && jdbc.sql(
                      "insert into pin (site_id, key, query, links) select ?, ?, ?, ?::jsonb where (select count(*) from pin where site_id = ?) < ?")
                  .params(
                      site.value(),
                      Pin.keyOf(pin.q()),
                      pin.q(),
                      JsonMapper.shared().writeValueAsString(pin.links()),
                      site.value(),
                      MAX_PER_SITE)
                  .update()
              == 0) {
        throw Conflicts.on(
            "q", "is one too many: a site can have pins for " + MAX_PER_SITE + " queries");
      }
    });
  }

  /// @param query null for the pins of all queries
  List<Row> after(SiteId site, @Nullable String query, long id, int limit) {
    return jdbc.sql(
            "select id, query, links from pin where site_id = ? and key = coalesce(?, key) and id > ? order by id limit ?")
        .param(site.value())
        .param(query == null ? null : Pin.keyOf(query))
        .param(id)
        .param(limit)
        .query((row, _) ->
            new Row(
                row.getLong(1),
                new Pin(
                    row.getString(2),
                    List.of(JsonMapper.shared().readValue(row.getString(3), Pin.Link[].class)))))
        .list();
  }

  Map<String, List<Pin.Link>> byKey(SiteId site) {
    return after(site, null, 0, MAX_PER_SITE).stream()
        .map(Row::pin)
        .collect(toMap(pin -> Pin.keyOf(pin.q()), Pin::links));
  }
}
