package dev.waymark.common.importing;

import dev.waymark.common.site.SiteId;
import java.util.function.Consumer;
import java.util.function.Predicate;

/// Deals with a site that is deleted during its import, so that no [BatchWriter] has to.
///
/// @param purgeAgain has the service erase once more what it holds of a site
record DeletedSites(Predicate<SiteId> isDeleted, Consumer<SiteId> purgeAgain) {
  /// Ends the import if its site is gone.
  void refuse(SiteId site) {
    if (isDeleted.test(site)) {
      throw Failures.siteDeleted();
    }
  }

  /// For the end of an import, whose last writes the usual purge may have come before.
  void cleanUpAfter(SiteId site) {
    if (isDeleted.test(site)) {
      purgeAgain.accept(site);
    }
  }
}
