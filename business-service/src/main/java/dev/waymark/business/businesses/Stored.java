package dev.waymark.business.businesses;

import dev.waymark.common.places.published.Business;
import dev.waymark.common.site.SiteId;
import java.util.List;

/// A business as it is at one version.
///
/// @param images their ids
public record Stored(SiteId site, long owner, int version, Business business, List<String> images) {
  public long id() {
    return business.id();
  }

  String entityTag() {
    return Business.entityTagOf(version);
  }
}
