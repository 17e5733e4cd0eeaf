package dev.waymark.account.feed;

import dev.waymark.account.sites.SiteOptions;
import dev.waymark.common.database.Columns;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Changes;
import dev.waymark.common.web.directory.Property;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.directory.SiteRole;
import dev.waymark.common.web.directory.User;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/// Reads what has changed since a cursor, from one snapshot.
///
/// A cursor is a random name of a revision, not its number. A database that was restored from a
/// backup uses the same numbers again, but does not know the cursors of the history that it lost.
@Component
final class Feed {
  private static final String SITES = "select * from site";
  private static final String USERS =
      """
      select id, admin,
        array(select hash from api_key where user_id = u.id) as key_hashes,
        array(select site_id from member where user_id = u.id order by site_id) as site_ids,
        array(select role from member where user_id = u.id order by site_id) as roles
      from user_account u
      """;
  private static final String DELETED_SITES = "select id from deleted_site";
  private static final String CHANGED_SITES =
      " where id in (select site_id from change where revision > ?)";
  private static final String CHANGED_USERS =
      " where id in (select user_id from change where revision > ?)";
  private static final String DELETED_USERS =
      """
      select distinct user_id from change
      where revision > ? and user_id is not null
        and not exists (select from user_account where id = user_id)
      """;

  private final JdbcClient jdbc;
  private final TransactionTemplate snapshot;

  Feed(JdbcClient jdbc, PlatformTransactionManager transactions) {
    this.jdbc = jdbc;
    snapshot = new TransactionTemplate(transactions);
    snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
    snapshot.setReadOnly(true);
  }

  Changes after(String cursor) {
    return snapshot.execute(_ -> revisionOf(cursor).map(this::since).orElseGet(this::everything));
  }

  /// It reads one row by its index, and needs no transaction.
  String latestCursor() {
    return jdbc.sql("select cursor from change order by revision desc limit 1")
        .query(String.class)
        .single();
  }

  /// A cursor that was never issued need not be text that PostgreSQL takes.
  private Optional<Long> revisionOf(String cursor) {
    return cursor.matches("[0-9a-f-]{36}")
        ? jdbc.sql("select revision from change where cursor = ?")
            .param(cursor)
            .query(Long.class)
            .optional()
        : Optional.empty();
  }

  private Changes everything() {
    return new Changes(
        latestCursor(),
        true,
        jdbc.sql(SITES).query(Feed::site).list(),
        jdbc.sql(DELETED_SITES).query(Feed::siteId).list(),
        jdbc.sql(USERS).query(Feed::user).list(),
        List.of());
  }

  private Changes since(long revision) {
    return new Changes(
        latestCursor(),
        false,
        jdbc.sql(SITES + CHANGED_SITES).param(revision).query(Feed::site).list(),
        jdbc.sql(DELETED_SITES + CHANGED_SITES).param(revision).query(Feed::siteId).list(),
        jdbc.sql(USERS + CHANGED_USERS).param(revision).query(Feed::user).list(),
        jdbc.sql(DELETED_USERS).param(revision).query((row, _) -> row.getLong("user_id")).list());
  }

  private static SiteId siteId(ResultSet row, int number) throws SQLException {
    return new SiteId(row.getInt("id"));
  }

  private static Site site(ResultSet row, int number) throws SQLException {
    SiteOptions options = SiteOptions.read(row);
    return new Site(
        siteId(row, number),
        row.getString("name"),
        Set.copyOf(options.origins()),
        options.searchUrlInUse(),
        Columns.texts(row, "blocklist"),
        ZoneId.of(options.timeZone()),
        Set.copyOf(options.shortDomains()),
        new Property(
            row.getString("measurement_id"),
            User.hashOfKey(row.getString("api_secret")),
            options.currency(),
            options.currencyRates(),
            Set.copyOf(options.keyEvents()),
            options.retentionDays()));
  }

  private static User user(ResultSet row, int number) throws SQLException {
    var siteIds = (Integer[]) row.getArray("site_ids").getArray();
    List<String> roleNames = Columns.texts(row, "roles");
    Map<Integer, SiteRole> roles = new HashMap<>();
    for (int index = 0; index < siteIds.length; index++) {
      roles.put(siteIds[index], SiteRole.valueOf(roleNames.get(index)));
    }
    return new User(
        row.getLong("id"),
        row.getBoolean("admin"),
        Set.copyOf(Columns.texts(row, "key_hashes")),
        roles);
  }
}
