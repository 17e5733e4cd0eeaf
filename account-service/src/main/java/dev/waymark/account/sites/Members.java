package dev.waymark.account.sites;

import static java.util.Objects.requireNonNull;

import dev.waymark.account.feed.ChangeLog;
import dev.waymark.account.users.UserView;
import dev.waymark.account.users.Users;
import dev.waymark.common.web.directory.SiteRole;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.requests.Value;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Gives users their roles in sites, and takes them away.
@Component
class Members {
  private static final int MAX_ROLE_LENGTH = 64;

  private final Memberships memberships;
  private final SiteRecords sites;
  private final Users users;
  private final ChangeLog log;

  record MemberView(long userId, String name, String email, String role) {
    MemberView(UserView user, SiteRole role) {
      this(user.id(), user.name(), user.email(), nameOf(role));
    }
  }

  Members(Memberships memberships, SiteRecords sites, Users users, ChangeLog log) {
    this.memberships = memberships;
    this.sites = sites;
    this.users = users;
    this.log = log;
  }

  static String nameOf(SiteRole role) {
    return role.name().toLowerCase(Locale.ROOT);
  }

  void put(String site, long userId, Fields fields) {
    SiteRole role = role(fields.required("role"));
    log.run(change -> {
      var key = new Membership.Key(sites.require(site).id(), userId);
      fields.refuseOthers(new MemberView(users.get(userId), role));
      memberships.save(new Membership(key, role));
      change.user(userId);
    });
  }

  Page<MemberView> list(String site, Paging paging) {
    int siteId = sites.require(site).id();
    Page<Membership> page =
        paging.fetch(
            (after, limit) ->
                memberships.findBySiteIdAndUserIdGreaterThanOrderByUserId(
                    siteId, after, Limit.of(limit)),
            Membership::userId);
    Map<Long, SiteRole> roles =
        page.items().stream().collect(Collectors.toMap(Membership::userId, Membership::role));
    List<MemberView> members =
        users.getAll(List.copyOf(roles.keySet())).stream()
            .sorted(Comparator.comparingLong(UserView::id))
            .map(user -> new MemberView(user, requireNonNull(roles.get(user.id()))))
            .toList();
    return new Page<>(members, page.next());
  }

  MemberView get(String site, long userId) {
    SiteRole role = membership(site, userId).role();
    return new MemberView(users.get(userId), role);
  }

  void remove(String site, long userId) {
    log.run(change -> {
      memberships.delete(membership(site, userId));
      change.user(userId);
    });
  }

  private Membership membership(String site, long userId) {
    return memberships
        .findById(new Membership.Key(sites.require(site).id(), userId))
        .orElseThrow(() ->
            Problems.refusal(
                HttpStatus.NOT_FOUND,
                "The site '" + site + "' has no member with the id " + userId));
  }

  private static SiteRole role(Value value) {
    String name = value.text(MAX_ROLE_LENGTH);
    return Arrays.stream(SiteRole.values())
        .filter(role -> role.name().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(() -> value.invalid("must be viewer, contributor or editor"));
  }
}
