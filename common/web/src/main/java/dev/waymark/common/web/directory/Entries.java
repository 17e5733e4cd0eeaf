package dev.waymark.common.web.directory;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/// The directory's content. One thread applies changes while any may read.
public final class Entries {
  private final Map<SiteId, Site> sites = new ConcurrentHashMap<>();
  private final Map<String, Site> sitesByName = new ConcurrentHashMap<>();
  private final Map<String, Site> sitesByDomain = new ConcurrentHashMap<>();

  /// By property id and by measurement id, which look nothing alike.
  private final Map<String, Site> sitesByAnalyticsId = new ConcurrentHashMap<>();

  private final Set<SiteId> deletedSites = ConcurrentHashMap.newKeySet();
  private final Map<Long, User> users =
      new ConcurrentHashMap<>(Map.of(User.OPERATOR.id(), User.OPERATOR));
  private final Map<String, User> usersByKey = new ConcurrentHashMap<>();

  Entries() {}

  /// The site with a name, or for null the default site. Refuses if there is none.
  public Site site(@Nullable String name) {
    String wanted = requireNonNullElse(name, Site.DEFAULT_NAME);
    Site site = sitesByName.get(wanted);
    if (site == null) {
      throw Problems.refusal(HttpStatus.NOT_FOUND, "There is no site named '" + wanted + "'");
    }
    return site;
  }

  /// The site with a property id or a measurement id. Refuses if there is none.
  public Site siteOfProperty(String id) {
    Site site = sitesByAnalyticsId.get(id);
    if (site == null) {
      throw Problems.refusal(
          HttpStatus.NOT_FOUND, "No site has the property or measurement id '" + id + "'");
    }
    return site;
  }

  /// The site whose short domain a `Host` header names. Refuses if there is none.
  public Site siteAt(String host) {
    Site site = knownAt(host);
    if (site == null) {
      throw Problems.nothingHere();
    }
    return site;
  }

  @Nullable Site knownAt(String host) {
    return sitesByDomain.isEmpty() ? null : sitesByDomain.get(HostHeader.domainOf(host));
  }

  @Nullable Site knownAs(String nameOrAnalyticsId) {
    Site site = sitesByName.get(nameOrAnalyticsId);
    return site != null ? site : sitesByAnalyticsId.get(nameOrAnalyticsId);
  }

  /// Refuses if the id is neither a site's nor a deleted one's.
  public Optional<Site> siteUnlessDeleted(SiteId id) {
    Site site = known(id);
    if (site == null && !deletedSites.contains(id)) {
      throw Problems.refusal(HttpStatus.NOT_FOUND, "There is no site with the id " + id.value());
    }
    return Optional.ofNullable(site);
  }

  @Nullable Site known(SiteId id) {
    return sites.get(id);
  }

  /// Refuses if the user has been deleted.
  public User user(long id) {
    return known(users.get(id));
  }

  /// Refuses if nobody has this key.
  public User holderOf(String keyHash) {
    return known(usersByKey.get(keyHash));
  }

  private static User known(@Nullable User user) {
    if (user == null) {
      throw Problems.unauthorised("The key is not valid");
    }
    return user;
  }

  List<Site> sites() {
    return List.copyOf(sites.values());
  }

  Set<SiteId> deletedSites() {
    return deletedSites;
  }

  /// Adds before it removes, so that what stays valid is never missing in between.
  void apply(Changes changes) {
    for (Site site : changes.sites()) {
      sitesByName.put(site.name(), site);
      analyticsIdsOf(site).forEach(id -> sitesByAnalyticsId.put(id, site));
      site.shortDomains().forEach(domain -> sitesByDomain.put(domain, site));
      forgetNames(sites.put(site.id(), site), site);
    }
    changes.deletedSites().forEach(id -> forgetNames(sites.remove(id), null));
    deletedSites.addAll(changes.deletedSites());
    for (User user : changes.users()) {
      user.keyHashes().forEach(hash -> usersByKey.put(hash, user));
      forgetKeys(users.put(user.id(), user), user.keyHashes());
    }
    changes.deletedUsers().forEach(id -> forgetKeys(users.remove(id), Set.of()));
  }

  private void forgetNames(@Nullable Site before, @Nullable Site now) {
    if (before != null && !before.equals(now)) {
      sitesByName.remove(before.name(), before);
      analyticsIdsOf(before).forEach(id -> sitesByAnalyticsId.remove(id, before));
      before.shortDomains().forEach(domain -> sitesByDomain.remove(domain, before));
    }
  }

  private static List<String> analyticsIdsOf(Site site) {
    return List.of(Property.idOf(site.id()), site.property().measurementId());
  }

  private void forgetKeys(@Nullable User before, Set<String> kept) {
    if (before != null) {
      before.keyHashes().stream().filter(hash -> !kept.contains(hash)).forEach(usersByKey::remove);
    }
  }
}
