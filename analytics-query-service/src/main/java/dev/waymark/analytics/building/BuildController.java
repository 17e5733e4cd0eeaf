package dev.waymark.analytics.building;

import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.store.Catalog;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.analytics.store.Snapshot;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Property;
import dev.waymark.common.web.roles.InRole;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@InRole("build")
class BuildController {
  private final Refresher refresher;
  private final Inbox inbox;
  private final Catalog catalog;

  BuildController(Refresher refresher, Inbox inbox, Catalog catalog) {
    this.refresher = refresher;
    this.inbox = inbox;
    this.catalog = catalog;
  }

  @PostMapping("/api/v1/analytics/refresh")
  @Requires(Role.VIEWER)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void refresh(Access access) {
    refresher.refresh(access.site());
  }

  /// The erasure queues behind all that has been accepted, so none of that can outlast it.
  @DeleteMapping("/api/v1/analytics/clients/{clientId}")
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.ACCEPTED)
  void erase(Access access, @PathVariable String clientId) {
    SiteId site = access.site();
    refresher.take(site);
    inbox.addErasure(site, Event.keyOfClient(site, clientId.strip()));
  }

  @PostMapping(Property.HAS_EVENTS_PATH)
  @Requires(Role.SERVICE)
  String hasEvents(@RequestBody String id) {
    var site = new SiteId(Integer.parseInt(id));
    refresher.take(site);
    Snapshot snapshot = catalog.read(site);
    return Boolean.toString(!snapshot.days().isEmpty() || !snapshot.pending().isEmpty());
  }
}
