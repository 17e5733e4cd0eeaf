package dev.waymark.geo.caching;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.database.Columns;
import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.PlaceKeys;
import dev.waymark.common.places.published.Status;
import dev.waymark.common.site.SiteId;
import dev.waymark.geo.search.Cell;
import dev.waymark.geo.search.Filters;
import dev.waymark.geo.search.Place;
import dev.waymark.geo.search.Ranking;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;

/// Reads cells and businesses from the published views, all of a kind in one statement.
final class Loader {
  @FunctionalInterface
  interface BusinessReader {
    void read(String key, ResultSet row) throws SQLException;
  }

  private final Reads reads;
  private final Ranking ranking;

  Loader(Reads reads, Ranking ranking) {
    this.reads = reads;
    this.ranking = ranking;
  }

  /// Fails until business-service has published the views of this version.
  static void findViews(JdbcClient jdbc) {
    jdbc.sql("select from published_business_v1, published_cell_v1 limit 0").query().listOfRows();
  }

  Map<String, Cached> load(Set<String> keys) {
    List<String> cells = keys.stream().filter(PlaceKeys::isCell).toList();
    List<String> businesses = keys.stream().filter(key -> !PlaceKeys.isCell(key)).toList();
    return reads.run(jdbc -> {
      var found = new HashMap<String, Cached>();
      if (!cells.isEmpty()) {
        loadCells(jdbc, cells, found);
      }
      if (!businesses.isEmpty()) {
        readBusinesses(jdbc, "*", businesses, (key, row) -> found.put(key, listingIn(row)));
      }
      return found;
    });
  }

  /// `offset 0` holds the planner to one index range for each cell, whatever its statistics say.
  private void loadCells(JdbcClient jdbc, List<String> keys, Map<String, Cached> found) {
    List<List<Place>> places =
        Stream.<List<Place>>generate(ArrayList::new).limit(keys.size()).toList();
    jdbc.sql(
            """
            select wanted.number, place.*
            from unnest(?, ?) with ordinality wanted (site_id, geohash, number),
              lateral (
                select id, version, name, latitude, longitude, type, status, rating, rating_count, opening_hours, time_zone, country
                from published_cell_v1
                where site_id = wanted.site_id and geohash between wanted.geohash and wanted.geohash || 'z' offset 0) place
            """)
        .params(
            keys.stream().mapToInt(PlaceKeys::siteIn).toArray(),
            keys.stream().map(PlaceKeys::nameIn).toArray(String[]::new))
        .query(row -> {
          places.get(row.getInt("number") - 1).add(placeIn(row));
        });
    for (int i = 0; i < keys.size(); i++) {
      found.put(keys.get(i), new Cached.Area(Cell.of(places.get(i), ranking)));
    }
  }

  /// Reads a row for each id among the keys, and gives it under the key of the site that has it.
  ///
  /// @param columns include `id` and `site_id`
  static void readBusinesses(
      JdbcClient jdbc, String columns, List<String> keys, BusinessReader reader) {
    jdbc.sql(
            "select business.* from unnest(?) wanted (id), lateral (select "
                + columns
                + " from published_business_v1 where id = wanted.id offset 0) business")
        .param(keys.stream().map(PlaceKeys::nameIn).mapToLong(Long::parseLong).toArray())
        .query(row -> {
          reader.read(
              PlaceKeys.ofBusiness(new SiteId(row.getInt("site_id")), row.getLong("id")), row);
        });
  }

  private static Cached.Listing listingIn(ResultSet row) throws SQLException {
    return new Cached.Listing(
        row.getLong("id"),
        row.getInt("version"),
        JsonMapper.shared().writeValueAsBytes(Business.read(row)),
        Columns.texts(row, "images"));
  }

  /// A rating without a count is one vote.
  private static Place placeIn(ResultSet row) throws SQLException {
    Double rating = row.getObject("rating", Double.class);
    return new Place(
        row.getLong("id"),
        row.getInt("version"),
        new GeoPoint(row.getDouble("latitude"), row.getDouble("longitude")),
        requireNonNullElse(rating, Place.UNRATED),
        rating == null ? 0 : requireNonNullElse(row.getObject("rating_count", Integer.class), 1),
        Status.valueOf(row.getString("status")),
        Filters.foldType(requireNonNullElse(row.getString("type"), "")),
        Filters.foldName(row.getString("name")),
        OpeningHours.of(row.getString("opening_hours"), row.getString("country")),
        Place.zoneOf(requireNonNullElse(row.getString("time_zone"), "")));
  }
}
