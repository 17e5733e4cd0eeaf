package dev.waymark.account.users;

import dev.waymark.account.feed.ChangeLog;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.requests.Value;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Creates, finds, changes and deletes users.
@Component
public class Users {
  private static final int MAX_NAME_LENGTH = 200;
  private static final int MAX_EMAIL_LENGTH = 254;
  private static final int MAX_PHONE_LENGTH = 40;
  private static final Pattern EMAIL =
      Pattern.compile("(?U)[^\\s@<>,;]{1,64}@[\\w-]+(\\.[\\w-]+)*");
  private static final Pattern PHONE = Pattern.compile("[+(]*\\d[\\d ()./-]*((x|ext\\.?) ?\\d+)?");

  private final UserAccounts accounts;
  private final ChangeLog log;
  private final Clock clock;

  Users(UserAccounts accounts, ChangeLog log, Clock clock) {
    this.accounts = accounts;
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
        : Optional.of(
            accounts
                .findById(id)
                .orElseThrow(() -> Problems.unauthorised("The key is not valid"))
                .view());
  }

  /// Refuses if there is no such user.
  public UserView get(long id) {
    return account(id).view();
  }

  /// Leaves out those who do not exist.
  public List<UserView> getAll(List<Long> ids) {
    return accounts.findAllById(ids).stream().map(UserAccount::view).toList();
  }

  Page<UserView> list(Paging paging) {
    return paging
        .fetch(
            (after, limit) -> accounts.findByIdGreaterThanOrderById(after, Limit.of(limit)),
            user -> user.view().id())
        .map(UserAccount::view);
  }

  UserView create(Fields fields) {
    var user =
        new UserAccount(
            name(fields.required("name")),
            email(fields.required("email")),
            clock.instant().truncatedTo(ChronoUnit.MILLIS));
    fields.optional("phone").ifPresent(value -> user.setPhone(value.orNull(Users::phone)));
    fields.optional("admin").map(Value::flag).ifPresent(user::setAdmin);
    fields.refuseOthers();
    return log.write(change -> {
      checkFree(user.view().email(), user);
      UserView created = accounts.save(user).view();
      change.user(created.id());
      return created;
    });
  }

  UserView change(Access access, long id, Fields fields) {
    return log.write(change -> {
      Actor actor = actor(access);
      actor.mustManage(id);
      UserAccount user = account(id);
      boolean admin = fields.optional("admin").map(Value::flag).orElse(user.view().admin());
      if (admin && !actor.admin()) {
        throw Problems.refusal(HttpStatus.FORBIDDEN, "Only an admin may set admin");
      }
      user.setAdmin(admin);
      fields.optional("name").map(Users::name).ifPresent(user::setName);
      fields.optional("phone").ifPresent(value -> user.setPhone(value.orNull(Users::phone)));
      Optional<String> email = fields.optional("email").map(Users::email);
      fields.refuseOthers(user.view());
      email.ifPresent(address -> {
        checkFree(address, user);
        user.setEmail(address);
      });
      change.user(id);
      return user.view();
    });
  }

  /// The database deletes their keys and roles with them.
  void delete(long id) {
    log.run(change -> {
      accounts.delete(account(id));
      change.user(id);
    });
  }

  private UserAccount account(long id) {
    return accounts
        .findById(id)
        .orElseThrow(
            () -> Problems.refusal(HttpStatus.NOT_FOUND, "There is no user with the id " + id));
  }

  private void checkFree(String email, UserAccount user) {
    if (accounts.existsByEmailIgnoreCaseAndIdNot(email, user.view().id())) {
      throw Conflicts.on("email", "belongs to another user");
    }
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
