package dev.waymark.account.sites;

import dev.waymark.account.users.Users;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.User;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MeController {
  private final Users users;
  private final Members members;

  /// @param email null for the operator
  /// @param roles by the site's name; an admin has every role on every site besides
  record Me(
      long id, String name, @Nullable String email, boolean admin, Map<String, String> roles) {}

  MeController(Users users, Members members) {
    this.users = users;
    this.members = members;
  }

  @GetMapping("/api/v1/me")
  @Requires(Role.USER)
  Me me(Access access) {
    Map<String, String> roles = members.rolesOf(access.caller().user());
    return users
        .profile(access)
        .map(user -> new Me(user.id(), user.name(), user.email(), user.admin(), roles))
        .orElseGet(
            () -> new Me(User.OPERATOR.id(), "operator", null, User.OPERATOR.admin(), roles));
  }
}
