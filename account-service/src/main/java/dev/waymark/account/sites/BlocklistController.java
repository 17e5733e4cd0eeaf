package dev.waymark.account.sites;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.requests.Fields;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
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

  private final Sites sites;
  private final Duration delay;

  BlocklistController(Sites sites, SiteSettings settings) {
    this.sites = sites;
    delay = settings.blocklistDelay();
  }

  @GetMapping
  @Requires(Role.VIEWER)
  Terms get(Access access) {
    return new Terms(sites.blocklistOf(access.site()));
  }

  @PutMapping
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void replace(Access access, @RequestBody JsonNode body) throws InterruptedException {
    var fields = new Fields(body);
    SiteId site = siteOf(access, fields);
    List<String> terms = SiteValues.blocklist(fields.required("terms"));
    fields.refuseOthers();
    sites.changeBlocklist(site, _ -> terms);
    Thread.sleep(delay);
  }

  /// Unlike reading the list and replacing it, this undoes nobody else's change.
  @PatchMapping
  @Requires(Role.EDITOR)
  Terms change(Access access, @RequestBody JsonNode body) throws InterruptedException {
    var fields = new Fields(body);
    SiteId site = siteOf(access, fields);
    List<String> added = fields.optional("add").map(SiteValues::blocklist).orElse(List.of());
    List<String> removed = fields.optional("remove").map(SiteValues::blocklist).orElse(List.of());
    fields.refuseOthers();
    List<String> terms =
        sites.changeBlocklist(
            site,
            old -> {
              var changed = new LinkedHashSet<>(old);
              changed.removeIf(term -> removed.stream().anyMatch(term::equalsIgnoreCase));
              changed.addAll(added);
              if (changed.size() > SiteValues.MAX_TERMS) {
                throw Conflicts.on(
                    "add", "would take the list past " + SiteValues.MAX_TERMS + " terms");
              }
              return List.copyOf(changed);
            });
    Thread.sleep(delay);
    return new Terms(terms);
  }

  private static SiteId siteOf(Access access, Fields fields) {
    return Futures.await(
            access.findSite(fields.optional("site").map(SiteValues::name).orElse(null)))
        .id();
  }
}
