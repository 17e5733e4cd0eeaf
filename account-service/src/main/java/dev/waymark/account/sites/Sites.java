package dev.waymark.account.sites;

import static java.util.Objects.requireNonNull;

import dev.waymark.account.feed.ChangeLog;
import dev.waymark.account.users.Actor;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.SiteRole;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Creates, finds, changes and deletes sites.
@Component
class Sites {
  private final SiteRecords sites;
  private final Memberships memberships;
  private final Tombstones tombstones;
  private final StoredEvents events;
  private final ChangeLog log;
  private final Clock clock;

  Sites(
      SiteRecords sites,
      Memberships memberships,
      Tombstones tombstones,
      StoredEvents events,
      ChangeLog log,
      Clock clock) {
    this.events = events;
    this.sites = sites;
    this.memberships = memberships;
    this.tombstones = tombstones;
    this.log = log;
    this.clock = clock;
  }

  /// If the name was in use a moment ago this waits, holding neither the lock nor a connection.
  SiteView create(Fields fields) throws InterruptedException {
    var site =
        new SiteRecord(
            SiteValues.name(fields.required("name")),
            clock.instant().truncatedTo(ChronoUnit.MILLIS));
    site.configure(fields);
    fields.refuseOthers();
    while (!log.write(change -> tryToAdd(site, change))) {
      Thread.sleep(tombstones.timeUntilFree(site.name()));
    }
    return site.view();
  }

  private boolean tryToAdd(SiteRecord site, ChangeLog.Change change) {
    if (sites.existsByNameIgnoreCase(site.name())) {
      throw Conflicts.on("name", "belongs to another site");
    }
    checkShortDomains(site);
    if (tombstones.timeUntilFree(site.name()).isPositive()) {
      return false;
    }
    change.site(sites.save(site).id());
    return true;
  }

  Page<SiteView> list(Actor actor, Paging paging) {
    if (actor.admin()) {
      return paging
          .fetch(
              (after, limit) ->
                  sites.findByIdGreaterThanOrderById(asSiteId(after), Limit.of(limit)),
              SiteRecord::id)
          .map(SiteRecord::view);
    }
    Page<Membership> page =
        paging.fetch(
            (after, limit) ->
                memberships.findByUserIdAndSiteIdGreaterThanOrderBySiteId(
                    actor.id(), asSiteId(after), Limit.of(limit)),
            Membership::siteId);
    return new Page<>(join(page.items(), SiteRecord::viewFor), page.next());
  }

  /// The names of the sites of which a user is a member, each with their role.
  Map<String, String> rolesOf(long user) {
    Map<String, String> roles = new TreeMap<>();
    join(
            memberships.findByUserId(user),
            (site, role) -> Map.entry(site.name(), Members.nameOf(role)))
        .forEach(entry -> roles.put(entry.getKey(), entry.getValue()));
    return roles;
  }

  /// Which sites exist is no secret: every public endpoint tells.
  SiteView get(Actor actor, String name) {
    SiteRecord site = sites.require(name);
    return actor.admin()
        ? site.view()
        : memberships
            .findById(new Membership.Key(site.id(), actor.id()))
            .map(membership -> site.viewFor(membership.role()))
            .orElseThrow(() ->
                Problems.refusal(
                    HttpStatus.FORBIDDEN, "This needs a role on the site '" + name + "'"));
  }

  SiteView change(String name, Fields fields) {
    SiteRecord before = sites.require(name);
    boolean movesZone =
        fields
            .optional("timeZone")
            .filter(zone -> !zone.timeZone().equals(before.timeZone()))
            .isPresent();
    if (movesZone && events.existFor(before.id())) {
      throw Conflicts.on("timeZone", "is fixed, because the site's events are stored by its days");
    }
    return update(
        name,
        site -> {
          site.configure(fields);
          fields.refuseOthers(site.view());
          checkShortDomains(site);
        });
  }

  SiteView replaceSecret(String name) {
    return update(name, SiteRecord::replaceSecret);
  }

  List<String> blocklistOf(SiteId site) {
    return sites.require(site).blocklist();
  }

  List<String> changeBlocklist(SiteId id, UnaryOperator<List<String>> edit) {
    return log.write(change -> {
      SiteRecord site = sites.require(id);
      site.replaceBlocklist(edit.apply(site.blocklist()));
      change.site(id.value());
      return site.blocklist();
    });
  }

  /// The database deletes its members with it.
  void delete(String name) {
    log.run(change -> {
      SiteRecord site = sites.require(name);
      if (site.id() == SiteId.DEFAULT.value()) {
        throw Problems.refusal(HttpStatus.CONFLICT, "The site '" + name + "' cannot be deleted");
      }
      memberships.findBySiteId(site.id()).forEach(member -> change.user(member.userId()));
      sites.delete(site);
      tombstones.add(site);
      change.site(site.id());
    });
  }

  private SiteView update(String name, Consumer<SiteRecord> edit) {
    return log.write(change -> {
      SiteRecord site = sites.require(name);
      edit.accept(site);
      change.site(site.id());
      return site.view();
    });
  }

  private void checkShortDomains(SiteRecord site) {
    List<String> taken =
        sites.shortDomainsTakenFrom(site.id(), site.shortDomains().toArray(String[]::new));
    if (!taken.isEmpty()) {
      throw Conflicts.on(
          "shortDomains", "has " + taken.getFirst() + ", which belongs to another site");
    }
  }

  /// Pairs each membership with its site, in the order of the sites' ids.
  private <T> List<T> join(List<Membership> held, BiFunction<SiteRecord, SiteRole, T> pair) {
    Map<Integer, SiteRole> roles =
        held.stream().collect(Collectors.toMap(Membership::siteId, Membership::role));
    return sites.findAllById(roles.keySet()).stream()
        .sorted(Comparator.comparingInt(SiteRecord::id))
        .map(site -> pair.apply(site, requireNonNull(roles.get(site.id()))))
        .toList();
  }

  private static int asSiteId(long cursor) {
    return Math.clamp(cursor, 0, Integer.MAX_VALUE);
  }
}
