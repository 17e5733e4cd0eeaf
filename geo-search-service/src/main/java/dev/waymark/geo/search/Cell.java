package dev.waymark.geo.search;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Status;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The businesses of one geohash cell, as columns that never change, in the order of a k-d tree.
///
/// The tree is implicit. Node 0 has all rows, and node n gives the halves of its rows to 2n + 1 and
/// 2n + 2, until 16 or fewer are left. Its [Boxes] let a search count a node that lies inside the
/// circle without visiting it, and skip one that cannot make the page. So a search costs about the
/// square root of the businesses in its circle, unless it has filters.
public final class Cell {
  static final int LEAF_SIZE = 16;

  public static final Cell EMPTY =
      new Cell(Vector.Frame.at(new GeoPoint(0, 0)), List.of(), new Ranking(0, 0, 0, 0, 0));

  // Not by comparingDouble, whose one call site for all keys is not inlined.
  private static final Comparator<Row> WEST_FIRST =
      (one, other) -> Double.compare(one.at().x(), other.at().x());
  private static final Comparator<Row> SOUTH_FIRST =
      (one, other) -> Double.compare(one.at().y(), other.at().y());

  private static final int BYTES_PER_ROW = 90;
  private static final int FIXED_BYTES = 600;

  final Vector.Frame frame;
  final double[] east;
  final double[] north;
  final double[] up;
  final long[] ids;
  final int[] versions;
  final double[] ratings;
  final int[] votes;
  final double[] tempered;
  final Status[] statuses;
  final String[] types;
  final OpeningHours[] hours;
  final @Nullable ZoneId[] zones;

  /// Where each row's words begin in [#words], and then where the last end.
  final int[] nameStarts;

  final String words;
  final Boxes boxes;

  /// A place where the cell's frame has it. Its own position is not read.
  record Row(Vector at, Place place) {}

  /// Takes rows that are in the tree's order.
  Cell(Vector.Frame frame, List<Row> rows, Ranking ranking) {
    int size = rows.size();
    this.frame = frame;
    east = new double[size];
    north = new double[size];
    up = new double[size];
    ids = new long[size];
    versions = new int[size];
    ratings = new double[size];
    votes = new int[size];
    tempered = new double[size];
    statuses = new Status[size];
    types = new String[size];
    hours = new OpeningHours[size];
    zones = new ZoneId[size];
    nameStarts = new int[size + 1];
    var names = new StringBuilder();
    for (int row = 0; row < size; row++) {
      Place place = rows.get(row).place();
      set(row, rows.get(row).at(), place);
      tempered[row] = ranking.tempered(place.rating(), place.votes());
      nameStarts[row + 1] = names.append(place.words()).length();
    }
    words = names.toString();
    boxes = new Boxes(east, north, up, ratings, tempered);
  }

  public static Cell of(List<Place> places, Ranking ranking) {
    if (places.isEmpty()) {
      return EMPTY;
    }
    Vector.Frame frame = Vector.Frame.at(places.getFirst().position());
    var rows = new ArrayList<Row>(places.size());
    places.forEach(place -> rows.add(new Row(frame.express(Vector.of(place.position())), place)));
    arrange(rows);
    return new Cell(frame, rows, ranking);
  }

  int size() {
    return ids.length;
  }

  /// Of the heap, about.
  public int bytes() {
    return size() == 0
        ? 0
        : FIXED_BYTES
            + BYTES_PER_ROW * size()
            + words.length()
            + Stream.of(hours).mapToInt(OpeningHours::sharedBytes).sum();
  }

  private void set(int row, Vector at, Place place) {
    east[row] = at.x();
    north[row] = at.y();
    up[row] = at.z();
    ids[row] = place.id();
    versions[row] = place.version();
    ratings[row] = place.rating();
    votes[row] = place.votes();
    statuses[row] = place.status();
    types[row] = place.type().intern();
    hours[row] = place.hours();
    zones[row] = place.zone();
  }

  /// Splits at the median of the longer side, again and again.
  private static void arrange(List<Row> rows) {
    if (rows.size() > LEAF_SIZE) {
      rows.sort(isWiderThanTall(rows) ? WEST_FIRST : SOUTH_FIRST);
      arrange(rows.subList(0, Boxes.middle(0, rows.size())));
      arrange(rows.subList(Boxes.middle(0, rows.size()), rows.size()));
    }
  }

  private static boolean isWiderThanTall(List<Row> rows) {
    var east = new DoubleSummaryStatistics();
    var north = new DoubleSummaryStatistics();
    for (Row row : rows) {
      east.accept(row.at().x());
      north.accept(row.at().y());
    }
    return east.getMax() - east.getMin() > north.getMax() - north.getMin();
  }
}
