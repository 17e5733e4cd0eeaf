package dev.waymark.common.places.published;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.geometry.Geohash;
import dev.waymark.common.site.SiteId;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The keys of the cache of cells and businesses, and so of its outbox: a letter for the kind, the
/// site, a colon, and a geohash or an id.
public final class PlaceKeys {
  public static final String CACHE = "places";

  private PlaceKeys() {}

  public static String ofCell(SiteId site, Geohash cell) {
    return "c" + site.value() + ":" + cell.text();
  }

  public static String ofBusiness(SiteId site, long id) {
    return "b" + site.value() + ":" + id;
  }

  /// The cells, one of each length, that hold a point.
  public static Stream<String> ofCellsAt(SiteId site, GeoPoint point) {
    return IntStream.rangeClosed(Geohash.COARSEST, Geohash.FINEST)
        .mapToObj(length -> ofCell(site, Geohash.of(point, length)));
  }

  /// Every entry that holds something of a business.
  public static Stream<String> of(SiteId site, Business business) {
    return Stream.concat(
        Stream.of(ofBusiness(site, business.id())), ofCellsAt(site, business.details().position()));
  }

  public static boolean isCell(String key) {
    return key.startsWith("c");
  }

  public static int siteIn(String key) {
    return Integer.parseInt(key, 1, key.indexOf(':'), 10);
  }

  /// The geohash, or the id.
  public static String nameIn(String key) {
    return key.substring(key.indexOf(':') + 1);
  }
}
