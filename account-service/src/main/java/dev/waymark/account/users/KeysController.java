package dev.waymark.account.users;

import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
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
@RequestMapping("/api/v1")
class KeysController {
  private final Keys keys;

  KeysController(Keys keys) {
    this.keys = keys;
  }

  @PostMapping("/users/{id}/keys")
  @Requires(Role.USER)
  ResponseEntity<KeyView> issue(
      Access access,
      @PathVariable long id,
      @RequestBody(required = false) @Nullable JsonNode json) {
    KeyView key = keys.issue(access, id, new Fields(json));
    return ResponseEntity.created(URI.create("/api/v1/keys/" + key.id()))
        .cacheControl(CacheControl.noStore())
        .body(key);
  }

  @GetMapping("/users/{id}/keys")
  @Requires(Role.USER)
  Page<KeyView> list(Access access, @PathVariable long id, Paging paging) {
    return keys.list(access, id, paging);
  }

  @GetMapping("/keys/{id}")
  @Requires(Role.USER)
  KeyView read(Access access, @PathVariable long id) {
    return keys.get(access, id);
  }

  @RequestMapping(
      path = "/keys/{id}",
      method = {RequestMethod.PATCH, RequestMethod.PUT})
  @Requires(Role.USER)
  KeyView change(Access access, @PathVariable long id, @RequestBody JsonNode json) {
    return keys.change(access, id, new Fields(json));
  }

  @DeleteMapping("/keys/{id}")
  @Requires(Role.USER)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void revoke(Access access, @PathVariable long id) {
    keys.revoke(access, id);
  }
}
