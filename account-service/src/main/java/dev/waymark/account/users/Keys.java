package dev.waymark.account.users;

import dev.waymark.account.feed.ChangeLog;
import dev.waymark.account.tokens.Tokens;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Issues and revokes keys, for their holder or an admin.
@Component
class Keys {
  /// Lets people and secret scanners recognise a key.
  private static final String PREFIX = "wmk_";

  /// Each key has a rate limit of its own, so this bounds a user's rate.
  private static final int MAX_PER_USER = 20;

  private static final int MAX_NAME_LENGTH = 100;

  private final ApiKeys keys;
  private final Users users;
  private final ChangeLog log;
  private final Clock clock;

  Keys(ApiKeys keys, Users users, ChangeLog log, Clock clock) {
    this.keys = keys;
    this.users = users;
    this.log = log;
    this.clock = clock;
  }

  KeyView issue(Access access, long user, Fields fields) {
    String secret = PREFIX + Tokens.secret();
    return log.write(change -> {
      checkHolder(access, user);
      var key = new ApiKey(user, secret, clock.instant().truncatedTo(ChronoUnit.MILLIS));
      rename(key, fields);
      fields.refuseOthers();
      if (keys.countByUserId(user) >= MAX_PER_USER) {
        throw Problems.refusal(
            HttpStatus.CONFLICT,
            "A user may have at most " + MAX_PER_USER + " keys; delete one first");
      }
      change.user(user);
      return keys.save(key).view().revealing(secret);
    });
  }

  Page<KeyView> list(Access access, long user, Paging paging) {
    checkHolder(access, user);
    return paging
        .fetch(
            (after, limit) ->
                keys.findByUserIdAndIdGreaterThanOrderById(user, after, Limit.of(limit)),
            key -> key.view().id())
        .map(ApiKey::view);
  }

  KeyView get(Access access, long id) {
    return managed(access, id).view();
  }

  /// Directories do not know the names of keys, so there is nothing to tell them.
  KeyView change(Access access, long id, Fields fields) {
    return log.write(_ -> {
      ApiKey key = managed(access, id);
      rename(key, fields);
      fields.refuseOthers(key.view());
      return key.view();
    });
  }

  void revoke(Access access, long id) {
    log.run(change -> {
      ApiKey key = managed(access, id);
      keys.delete(key);
      change.user(key.view().userId());
    });
  }

  private void checkHolder(Access access, long user) {
    users.actor(access).mustManage(user);
    users.get(user);
  }

  /// Only an admin can tell a key that does not exist from another user's.
  private ApiKey managed(Access access, long id) {
    Actor actor = users.actor(access);
    return keys.findById(id)
        .filter(key -> actor.manages(key.view().userId()))
        .orElseThrow(() ->
            actor.admin()
                ? Problems.refusal(HttpStatus.NOT_FOUND, "There is no key with the id " + id)
                : Actor.notYours());
  }

  private static void rename(ApiKey key, Fields fields) {
    fields
        .optional("name")
        .ifPresent(value -> key.setName(value.orNull(name -> name.text(MAX_NAME_LENGTH))));
  }
}
