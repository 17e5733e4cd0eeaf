package dev.waymark.common.web.directory;

import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.List;

/// What account-service answers, as JSON, to a `POST` at [#PATH] of the last cursor (or nothing).
///
/// @param complete whether this is everything, and replaces what the caller had
/// @param deletedSites are only ever listed, never inferred from absence, since their data is
///   purged
public record Changes(
    String cursor,
    boolean complete,
    List<Site> sites,
    List<SiteId> deletedSites,
    List<User> users,
    List<Long> deletedUsers) {
  public static final String SERVICE = "account-service";
  public static final String PATH = "/internal/directory";

  /// A [BatchRoute] that answers any message with the latest cursor, or with nothing if it cannot.
  public static final String CURSOR_PATH = "/internal/v1/directory-cursor";

  /// How long a directory waits for that. A revoked key must be refused within five seconds even if
  /// two calls fail.
  public static final Duration CURSOR_PATIENCE = Duration.ofMillis(750);

  boolean touchSites() {
    return !sites.isEmpty() || !deletedSites.isEmpty();
  }
}
