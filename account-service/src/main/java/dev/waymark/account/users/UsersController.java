package dev.waymark.account.users;

import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import java.net.URI;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/users")
class UsersController {
  private final Users users;

  UsersController(Users users) {
    this.users = users;
  }

  @PostMapping
  @Requires(Role.ADMIN)
  ResponseEntity<UserView> create(@RequestBody JsonNode json) {
    UserView user = users.create(new Fields(json));
    return ResponseEntity.created(URI.create("/api/v1/users/" + user.id())).body(user);
  }

  @GetMapping
  @Requires(Role.ADMIN)
  Page<UserView> list(Paging paging) {
    return paging.fetch(users::list, UserView::id);
  }

  @GetMapping("/{id}")
  @Requires(Role.USER)
  UserView read(Access access, @PathVariable long id) {
    users.actor(access).mustManage(id);
    return users.get(id);
  }

  @RequestMapping(
      path = "/{id}",
      method = {RequestMethod.PATCH, RequestMethod.PUT})
  @Requires(Role.USER)
  UserView change(Access access, @PathVariable long id, @RequestBody JsonNode json) {
    return users.change(access, id, new Fields(json));
  }

  @DeleteMapping("/{id}")
  @Requires(Role.ADMIN)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(@PathVariable long id) {
    users.delete(id);
  }
}
