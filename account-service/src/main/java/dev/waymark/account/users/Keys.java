package dev.waymark.account.users;

import dev.waymark.account.changes.ChangeLog;
import dev.waymark.account.tokens.Tokens;
import dev.waymark.common.database.Columns;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.requests.Value;
import java.time.Clock;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Issues and revokes keys, for their holder or an admin. Every method blocks.
@Component
final class Keys {
  /// Lets people and secret scanners recognise a key.
  private static final String PREFIX = "wmk_";

  /// Each key has a rate limit of its own, so this bounds a user's rate.
  private static final int MAX_PER_USER = 20;

  private static final int MAX_NAME_LENGTH = 100;

  private final JdbcClient jdbc;
  private final Users users;
  private final ChangeLog log;
  private final Clock clock;

  Keys(JdbcClient jdbc, Users users, ChangeLog log, Clock clock) {
    this.jdbc = jdbc;
    this.users = users;
    this.log = log;
    this.clock = clock;
  }

  KeyView issue(Access access, long user, Fields body) {
    String secret = PREFIX + Tokens.secret();
    return log.write(change -> {
      requireHolder(access, user);
      String name = body.changed("name", null, Keys::name);
      body.refuseOthers();
      if (heldBy(user, 0, MAX_PER_USER).size() == MAX_PER_USER) {
        throw Problems.refusal(
            HttpStatus.CONFLICT,
            "A user may have at most " + MAX_PER_USER + " keys; delete one first");
      }
      change.user(user);
      return jdbc.sql(
              "insert into api_key (user_id, hash, name, created_at) values (?, ?, ?, ?) returning *")
          .params(user, User.hashOfKey(secret))
          .param(name)
          .param(Columns.now(clock))
          .query((row, _) -> KeyView.read(row).revealing(secret))
          .single();
    });
  }

  Page<KeyView> list(Access access, long user, Paging paging) {
    requireHolder(access, user);
    return paging.fetch((after, limit) -> heldBy(user, after, limit), KeyView::id);
  }

  /// Only an admin can tell a key that does not exist from another user's.
  KeyView get(Access access, long id) {
    Actor actor = users.actor(access);
    return jdbc.sql("select * from api_key where id = ?")
        .param(id)
        .query((row, _) -> KeyView.read(row))
        .optional()
        .filter(key -> actor.manages(key.userId()))
        .orElseThrow(() ->
            actor.admin()
                ? Problems.refusal(HttpStatus.NOT_FOUND, "There is no key with the id " + id)
                : Actor.notYours());
  }

  /// Directories do not know the names of keys, so there is nothing to tell them.
  KeyView change(Access access, long id, Fields body) {
    return log.write(_ -> {
      KeyView old = get(access, id);
      String name = body.changed("name", old.name(), Keys::name);
      body.refuseOthers(old);
      return jdbc.sql("update api_key set name = ? where id = ? returning *")
          .param(name)
          .param(id)
          .query((row, _) -> KeyView.read(row))
          .single();
    });
  }

  void revoke(Access access, long id) {
    log.run(change -> {
      change.user(get(access, id).userId());
      jdbc.sql("delete from api_key where id = ?").param(id).update();
    });
  }

  private List<KeyView> heldBy(long user, long after, int limit) {
    return jdbc.sql("select * from api_key where user_id = ? and id > ? order by id limit ?")
        .params(user, after, limit)
        .query((row, _) -> KeyView.read(row))
        .list();
  }

  private void requireHolder(Access access, long user) {
    users.actor(access).mustManage(user);
    users.get(user);
  }

  private static String name(Value value) {
    return value.text(MAX_NAME_LENGTH);
  }
}
