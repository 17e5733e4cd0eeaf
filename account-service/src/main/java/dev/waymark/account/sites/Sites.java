package dev.waymark.account.sites;

import dev.waymark.account.changes.ChangeLog;
import dev.waymark.account.users.Actor;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Creates, finds, changes and deletes sites. Every method blocks.
@Component
final class Sites {
  private final SiteRecords records;
  private final Tombstones tombstones;
  private final StoredEvents events;
  private final ChangeLog log;

  Sites(SiteRecords records, Tombstones tombstones, StoredEvents events, ChangeLog log) {
    this.records = records;
    this.tombstones = tombstones;
    this.events = events;
    this.log = log;
  }

  /// If the name was in use a moment ago this waits, holding neither the lock nor a connection.
  SiteView create(Fields body) throws InterruptedException {
    String name = SiteValues.name(body.required("name"));
    SiteOptions options = SiteOptions.USUAL.with(body);
    body.refuseOthers();
    while (true) {
      Optional<SiteView> added = log.write(change -> tryToAdd(name, options, change));
      if (added.isPresent()) {
        return added.get();
      }
      Thread.sleep(tombstones.timeUntilFree(name));
    }
  }

  private Optional<SiteView> tryToAdd(String name, SiteOptions options, ChangeLog.Change change) {
    if (records.hasInAnyCase(name)) {
      throw Conflicts.on("name", "belongs to another site");
    }
    requireOwnDomains(name, options);
    if (tombstones.timeUntilFree(name).isPositive()) {
      return Optional.empty();
    }
    SiteView added = records.add(name, options);
    change.site(added.id());
    return Optional.of(added);
  }

  Page<SiteView> list(Actor actor, Paging paging) {
    return paging.fetch((after, limit) -> records.visibleTo(actor, after, limit), SiteView::id);
  }

  /// Which sites exist is no secret: every public endpoint tells.
  SiteView get(Actor actor, String name) {
    return records
        .seenBy(actor, name)
        .orElseThrow(() -> {
          var _ = records.get(name); // Refuses a site that does not exist.
          return Problems.refusal(
              HttpStatus.FORBIDDEN, "This needs a role on the site '" + name + "'");
        });
  }

  SiteView change(String name, Fields body) {
    SiteView before = records.get(name);
    boolean movesZone =
        body.optional("timeZone")
            .filter(zone -> !zone.timeZone().equals(before.options().timeZone()))
            .isPresent();
    if (movesZone && events.existFor(before.id())) {
      throw Conflicts.on("timeZone", "is fixed, because the site's events are stored by its days");
    }
    return log.write(change -> {
      SiteView old = records.get(name);
      SiteOptions options = old.options().with(body);
      body.refuseOthers(old);
      requireOwnDomains(name, options);
      change.site(old.id());
      return records.configure(old.id(), options);
    });
  }

  SiteView replaceSecret(String name) {
    return log.write(change -> {
      int id = records.get(name).id();
      change.site(id);
      return records.replaceSecret(id);
    });
  }

  void delete(String name) {
    log.run(change -> {
      SiteView site = records.get(name);
      if (site.id() == SiteId.DEFAULT.value()) {
        throw Problems.refusal(HttpStatus.CONFLICT, "The site '" + name + "' cannot be deleted");
      }
      change.membersOf(site.id());
      change.site(site.id());
      records.delete(site.id());
      tombstones.add(site);
    });
  }

  private void requireOwnDomains(String name, SiteOptions options) {
    Optional<String> taken = records.takenAmong(options.shortDomains(), name);
    if (taken.isPresent()) {
      throw Conflicts.on("shortDomains", "has " + taken.get() + ", which belongs to another site");
    }
  }
}
