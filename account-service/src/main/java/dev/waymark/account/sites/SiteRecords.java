package dev.waymark.account.sites;

import dev.waymark.account.tokens.Tokens;
import dev.waymark.account.users.Actor;
import dev.waymark.common.database.Columns;
import dev.waymark.common.web.problems.Problems;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// The table of sites. Every method blocks, and one that writes needs the [ChangeLog]'s lock.
@Component
final class SiteRecords {
  private static final int MEASUREMENT_ID_LENGTH = 10;
  private static final RowMapper<SiteView> WITH_SECRET =
      (row, _) -> SiteView.read(row, /* withSecret= */ true);

  /// The sites on which an actor has a role.
  private static final String VISIBLE =
      """
      select site.*, :admin or role = 'EDITOR' as with_secret
      from site left join member on site_id = id and user_id = :user
      where (:admin or role is not null)
      """;

  private static final RowMapper<SiteView> AS_THE_ROLE_SEES_IT =
      (row, _) -> SiteView.read(row, row.getBoolean("with_secret"));

  private final JdbcClient jdbc;
  private final Clock clock;

  SiteRecords(JdbcClient jdbc, Clock clock) {
    this.jdbc = jdbc;
    this.clock = clock;
  }

  /// With its secret. Refuses if there is no such site.
  SiteView get(String name) {
    return named(name, jdbc.sql("select * from site where name = :name"), WITH_SECRET)
        .orElseThrow(
            () -> Problems.refusal(HttpStatus.NOT_FOUND, "There is no site named '" + name + "'"));
  }

  /// Those on which the actor has a role, as that role sees them, in the order of their ids.
  List<SiteView> visibleTo(Actor actor, long after, int limit) {
    return visible(actor, "and id > :after order by id limit :limit")
        .param("after", after)
        .param("limit", limit)
        .query(AS_THE_ROLE_SEES_IT)
        .list();
  }

  /// As the actor's role sees it. Empty if they have none, or there is no such site.
  Optional<SiteView> seenBy(Actor actor, String name) {
    return named(name, visible(actor, "and name = :name"), AS_THE_ROLE_SEES_IT);
  }

  private JdbcClient.StatementSpec visible(Actor actor, String narrowing) {
    return jdbc.sql(VISIBLE + narrowing).param("admin", actor.admin()).param("user", actor.id());
  }

  /// A name from a path can be any text, some of which PostgreSQL cannot even compare.
  private static Optional<SiteView> named(
      String name, JdbcClient.StatementSpec query, RowMapper<SiteView> view) {
    return SiteValues.isName(name)
        ? query.param("name", name).query(view).optional()
        : Optional.empty();
  }

  boolean hasInAnyCase(String name) {
    return jdbc.sql("select exists (select from site where upper(name) = upper(?))")
        .param(name)
        .query(Boolean.class)
        .single();
  }

  /// One of the domains that a site of another name has.
  Optional<String> takenAmong(List<String> domains, String name) {
    return jdbc.sql(
            """
            select domain from site, unnest(short_domains) domain
            where name <> :name and short_domains && :domains::text[] and domain = any(:domains) limit 1
            """)
        .param("name", name)
        .param("domains", domains.toArray(String[]::new))
        .query((row, _) -> row.getString("domain"))
        .optional();
  }

  SiteView add(String name, SiteOptions options) {
    return written(
        jdbc.sql(
                """
                insert into site (
                  name, measurement_id, api_secret, created_at, blocklist, time_zone, currency,
                  origins, short_domains, key_events, currency_rates, retention_days, search_url)
                values (
                  :name, :measurementId, :secret, :now, '{}', :timeZone, :currency,
                  :origins, :shortDomains, :keyEvents, :currencyRates::jsonb, :retentionDays, :searchUrl)
                returning *
                """)
            .param("name", name)
            .param("measurementId", "G-" + Tokens.capitalsAndDigits(MEASUREMENT_ID_LENGTH))
            .param("secret", Tokens.secret())
            .param("now", Columns.now(clock)),
        options);
  }

  SiteView configure(int id, SiteOptions options) {
    return written(
        jdbc.sql(
                """
                update site set
                  (time_zone, currency, origins, short_domains, key_events, currency_rates, retention_days, search_url) =
                  (:timeZone, :currency, :origins, :shortDomains, :keyEvents, :currencyRates::jsonb, :retentionDays, :searchUrl)
                where id = :id returning *
                """)
            .param("id", id),
        options);
  }

  SiteView replaceSecret(int id) {
    return jdbc.sql("update site set api_secret = ? where id = ? returning *")
        .params(Tokens.secret(), id)
        .query(WITH_SECRET)
        .single();
  }

  /// The database deletes its members with it.
  void delete(int id) {
    jdbc.sql("delete from site where id = ?").param(id).update();
  }

  private static SiteView written(JdbcClient.StatementSpec statement, SiteOptions options) {
    return statement
        .param("timeZone", options.timeZone())
        .param("currency", options.currency())
        .param("origins", options.origins().toArray(String[]::new))
        .param("shortDomains", options.shortDomains().toArray(String[]::new))
        .param("keyEvents", options.keyEvents().toArray(String[]::new))
        .param("currencyRates", JsonMapper.shared().writeValueAsString(options.currencyRates()))
        .param("retentionDays", options.retentionDays())
        .param("searchUrl", options.searchUrl())
        .query(WITH_SECRET)
        .single();
  }
}
