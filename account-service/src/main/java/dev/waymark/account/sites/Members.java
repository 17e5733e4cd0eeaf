package dev.waymark.account.sites;

import dev.waymark.account.changes.ChangeLog;
import dev.waymark.account.users.UserView;
import dev.waymark.account.users.Users;
import dev.waymark.common.web.directory.SiteRole;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Fields;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/// Gives users their roles in sites, and takes them away. Every method blocks.
@Component
final class Members {
  private static final String OF_SITE =
      "select user_id, name, email, lower(role) as role from member join user_account on id = user_id where site_id = ?";

  record View(long userId, String name, String email, String role) {
    static View read(ResultSet row) throws SQLException {
      return new View(
          row.getLong("user_id"),
          row.getString("name"),
          row.getString("email"),
          row.getString("role"));
    }
  }

  private final JdbcClient jdbc;
  private final SiteRecords sites;
  private final Users users;
  private final ChangeLog log;

  Members(JdbcClient jdbc, SiteRecords sites, Users users, ChangeLog log) {
    this.jdbc = jdbc;
    this.sites = sites;
    this.users = users;
    this.log = log;
  }

  void put(String site, long userId, Fields body) {
    SiteRole role = body.required("role").choice(SiteRole.class);
    log.run(change -> {
      int siteId = sites.get(site).id();
      UserView user = users.get(userId);
      body.refuseOthers(new View(userId, user.name(), user.email(), role.name()));
      jdbc.sql(
              "insert into member (site_id, user_id, role) values (?, ?, ?) on conflict (site_id, user_id) do update set role = excluded.role")
          .params(siteId, userId, role.name())
          .update();
      change.user(userId);
    });
  }

  /// In the order of their ids.
  List<View> list(String site, long after, int limit) {
    return jdbc.sql(OF_SITE + " and user_id > ? order by user_id limit ?")
        .params(sites.get(site).id(), after, limit)
        .query((row, _) -> View.read(row))
        .list();
  }

  View get(String site, long userId) {
    return jdbc.sql(OF_SITE + " and user_id = ?")
        .params(sites.get(site).id(), userId)
        .query((row, _) -> View.read(row))
        .optional()
        .orElseThrow(() -> noSuch(site, userId));
  }

  /// A user's roles, by the names of their sites.
  Map<String, String> rolesOf(long userId) {
    var roles = new TreeMap<String, String>();
    jdbc.sql(
            "select name, lower(role) as role from member join site on id = site_id where user_id = ?")
        .param(userId)
        .query(row -> {
          roles.put(row.getString("name"), row.getString("role"));
        });
    return roles;
  }

  void remove(String site, long userId) {
    log.run(change -> {
      if (jdbc.sql("delete from member where site_id = ? and user_id = ?")
              .params(sites.get(site).id(), userId)
              .update()
          == 0) {
        throw noSuch(site, userId);
      }
      change.user(userId);
    });
  }

  private static ErrorResponseException noSuch(String site, long userId) {
    return Problems.refusal(
        HttpStatus.NOT_FOUND, "The site '" + site + "' has no member with the id " + userId);
  }
}
