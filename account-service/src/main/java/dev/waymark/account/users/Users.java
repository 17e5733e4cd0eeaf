package dev.waymark.account.users;

import dev.waymark.account.changes.ChangeLog;
import dev.waymark.common.database.Columns;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/// Creates, finds, changes and deletes users. Every method blocks.
@Component
public final class Users {
  private static final int MAX_NAME_LENGTH = 200;
  private static final int MAX_EMAIL_LENGTH = 254;
  private static final int MAX_PHONE_LENGTH = 40;
  private static final Pattern EMAIL =
      Pattern.compile("(?U)[^\\s@<>,;]{1,64}@[\\w-]+(\\.[\\w-]+)*");
  private static final Pattern PHONE = Pattern.compile("[+(]*\\d[\\d ()./-]*((x|ext\\.?) ?\\d+)?");

  private final JdbcClient jdbc;
  private final ChangeLog log;
  private final Clock clock;

  Users(JdbcClient jdbc, ChangeLog log, Clock clock) {
    this.jdbc = jdbc;
    this.log = log;
    this.clock = clock;
  }

  public Actor actor(Access access) {
    long id = access.caller().user();
    return new Actor(id, profile(access).map(UserView::admin).orElse(User.OPERATOR.admin()));
  }

  /// The caller's own record; empty for the operator, who has none.
  public Optional<UserView> profile(Access access) {
    long id = access.caller().user();
    return id == User.OPERATOR.id()
        ? Optional.empty()
        : Optional.of(find(id).orElseThrow(() -> Problems.unauthorised("The key is not valid")));
  }

  /// Refuses if there is no such user.
  public UserView get(long id) {
    return find(id).orElseThrow(() -> noSuch(id));
  }

  /// In the order of their ids.
  List<UserView> list(long after, int limit) {
    return jdbc.sql("select * from user_account where id > ? order by id limit ?")
        .params(after, limit)
        .query((row, _) -> UserView.read(row))
        .list();
  }

  UserView create(Fields body) {
    String name = name(body.required("name"));
    String email = email(body.required("email"));
    String phone = body.changed("phone", null, Users::phone);
    boolean admin = body.optional("admin").map(Value::flag).orElse(false);
    body.refuseOthers();
    return log.write(change -> {
      requireFree(email, null);
      UserView created =
          jdbc.sql(
                  "insert into user_account (name, email, phone, admin, created_at) values (?, ?, ?, ?, ?) returning *")
              .params(name, email)
              .param(phone)
              .params(admin, Columns.now(clock))
              .query((row, _) -> UserView.read(row))
              .single();
      change.user(created.id());
      return created;
    });
  }

  UserView change(Access access, long id, Fields body) {
    return log.write(change -> {
      Actor actor = actor(access);
      actor.mustManage(id);
      UserView old = get(id);
      boolean admin = body.optional("admin").map(Value::flag).orElse(old.admin());
      if (admin && !actor.admin()) {
        throw Problems.refusal(HttpStatus.FORBIDDEN, "Only an admin may set admin");
      }
      String name = body.optional("name").map(Users::name).orElse(old.name());
      String phone = body.changed("phone", old.phone(), Users::phone);
      String email = body.optional("email").map(Users::email).orElse(old.email());
      body.refuseOthers(old);
      requireFree(email, id);
      change.user(id);
      return jdbc.sql(
              "update user_account set name = ?, email = ?, phone = ?, admin = ? where id = ? returning *")
          .params(name, email)
          .param(phone)
          .params(admin, id)
          .query((row, _) -> UserView.read(row))
          .single();
    });
  }

  /// The database deletes their keys and roles with them.
  void delete(long id) {
    log.run(change -> {
      if (jdbc.sql("delete from user_account where id = ?").param(id).update() == 0) {
        throw noSuch(id);
      }
      change.user(id);
    });
  }

  private Optional<UserView> find(long id) {
    return jdbc.sql("select * from user_account where id = ?")
        .param(id)
        .query((row, _) -> UserView.read(row))
        .optional();
  }

  private void requireFree(String email, @Nullable Long exceptOf) {
    if (jdbc.sql(
            "select exists (select from user_account where upper(email) = upper(?) and id is distinct from ?::bigint)")
        .param(email)
        .param(exceptOf)
        .query(Boolean.class)
        .single()) {
      throw Conflicts.on("email", "belongs to another user");
    }
  }

  private static ErrorResponseException noSuch(long id) {
    return Problems.refusal(HttpStatus.NOT_FOUND, "There is no user with the id " + id);
  }

  private static String name(Value value) {
    return value.text(MAX_NAME_LENGTH);
  }

  /// Only the domain is put in lower case: the case of the rest is for its mail server to judge.
  private static String email(Value value) {
    String email = value.text(MAX_EMAIL_LENGTH, EMAIL, "an address like ada@example.com");
    int at = email.indexOf('@');
    return email.substring(0, at) + email.substring(at).toLowerCase(Locale.ROOT);
  }

  private static String phone(Value value) {
    return value.text(MAX_PHONE_LENGTH, PHONE, "a number like +44 20 7946 0000");
  }
}
