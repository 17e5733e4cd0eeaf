package dev.waymark.account.sites;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Fields;
import java.time.Duration;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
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
    String siteInBody = fields.optional("site").map(SiteValues::name).orElse(null);
    SiteId site = Futures.await(access.findSite(siteInBody)).id();
    List<String> terms = SiteValues.blocklist(fields.required("terms"));
    fields.refuseOthers();
    sites.replaceBlocklist(site, terms);
    Thread.sleep(delay);
  }
}
