package dev.waymark.account.sites;

import dev.waymark.account.users.Users;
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
@RequestMapping("/api/v1/sites")
class SitesController {
  private final Sites sites;
  private final Users users;

  SitesController(Sites sites, Users users) {
    this.sites = sites;
    this.users = users;
  }

  @PostMapping
  @Requires(Role.ADMIN)
  ResponseEntity<SiteView> create(@RequestBody JsonNode json) throws InterruptedException {
    SiteView site = sites.create(new Fields(json));
    return ResponseEntity.created(URI.create("/api/v1/sites/" + site.name())).body(site);
  }

  @GetMapping
  @Requires(Role.USER)
  Page<SiteView> list(Access access, Paging paging) {
    return sites.list(users.actor(access), paging);
  }

  @GetMapping("/{name}")
  @Requires(Role.USER)
  SiteView read(Access access, @PathVariable String name) {
    return sites.get(users.actor(access), name);
  }

  @RequestMapping(
      path = "/{name}",
      method = {RequestMethod.PATCH, RequestMethod.PUT})
  @Requires(Role.ADMIN)
  SiteView change(@PathVariable String name, @RequestBody JsonNode json) {
    return sites.change(name, new Fields(json));
  }

  @PostMapping("/{name}/secret")
  @Requires(Role.ADMIN)
  SiteView replaceSecret(@PathVariable String name) {
    return sites.replaceSecret(name);
  }

  @DeleteMapping("/{name}")
  @Requires(Role.ADMIN)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(@PathVariable String name) {
    sites.delete(name);
  }
}
