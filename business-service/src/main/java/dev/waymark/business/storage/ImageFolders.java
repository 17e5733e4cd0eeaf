package dev.waymark.business.storage;

import dev.waymark.common.objectstore.ObjectKey;
import dev.waymark.common.places.published.Image;
import dev.waymark.common.site.SiteId;

public final class ImageFolders {
  private ImageFolders() {}

  public static ObjectKey of(SiteId site) {
    return new ObjectKey(Image.FOLDER).resolve(site.value());
  }

  public static ObjectKey of(SiteId site, long business) {
    return of(site).resolve(business);
  }
}
