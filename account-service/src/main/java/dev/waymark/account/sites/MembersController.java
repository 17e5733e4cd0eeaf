package dev.waymark.account.sites;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/sites/{name}/members")
class MembersController {
  private final Members members;

  MembersController(Members members) {
    this.members = members;
  }

  @GetMapping
  @Requires(Role.ADMIN)
  Page<Members.View> list(@PathVariable String name, Paging paging) {
    return paging.fetch((after, limit) -> members.list(name, after, limit), Members.View::userId);
  }

  @GetMapping("/{userId}")
  @Requires(Role.ADMIN)
  Members.View read(@PathVariable String name, @PathVariable long userId) {
    return members.get(name, userId);
  }

  @PutMapping("/{userId}")
  @Requires(Role.ADMIN)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void put(@PathVariable String name, @PathVariable long userId, @RequestBody JsonNode json) {
    members.put(name, userId, new Fields(json));
  }

  @DeleteMapping("/{userId}")
  @Requires(Role.ADMIN)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void remove(@PathVariable String name, @PathVariable long userId) {
    members.remove(name, userId);
  }
}
