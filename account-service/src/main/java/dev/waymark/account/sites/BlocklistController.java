package dev.waymark.account.sites;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.requests.Fields;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeSet;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/blocklist")
class BlocklistController {
  record Terms(List<String> terms) {}

  private final Blocklists blocklists;

  BlocklistController(Blocklists blocklists) {
    this.blocklists = blocklists;
  }

  @GetMapping
  @Requires(Role.VIEWER)
  Terms read(Access access) {
    return new Terms(blocklists.get(access.site()));
  }

  @PutMapping
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void replace(Access access, @RequestBody JsonNode json) throws InterruptedException {
    var body = new Fields(json);
    SiteId site = Futures.await(access.findSite(body.site())).id();
    List<String> terms = SiteValues.blocklist(body.required("terms"));
    body.refuseOthers();
    blocklists.change(site, _ -> terms);
  }

  /// Unlike reading the list and replacing it, this undoes nobody else's change.
  @PatchMapping
  @Requires(Role.EDITOR)
  Terms change(Access access, @RequestBody JsonNode json) throws InterruptedException {
    var body = new Fields(json);
    SiteId site = Futures.await(access.findSite(body.site())).id();
    List<String> added = body.optional("add").map(SiteValues::blocklist).orElse(List.of());
    var removed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    body.optional("remove").map(SiteValues::blocklist).ifPresent(removed::addAll);
    body.refuseOthers();
    return new Terms(
        blocklists.change(
            site,
            old -> {
              var terms = new LinkedHashSet<>(old);
              terms.removeIf(removed::contains);
              terms.addAll(added);
              if (terms.size() > SiteValues.MAX_TERMS) {
                throw Conflicts.on(
                    "add", "would take the list past " + SiteValues.MAX_TERMS + " terms");
              }
              return List.copyOf(terms);
            }));
  }
}
