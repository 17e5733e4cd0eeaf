package dev.waymark.geo.search;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Status;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/// One walk over the trees of some cells, which both counts every match and finds the page.
///
/// It keeps the best so far, as many as reach to the end of the page. The nearer of two nodes is
/// visited first, so that those are soon hard to beat, and most nodes are only counted.
public final class Search {
  /// @param merit higher is better, whatever the sort
  private record Candidate(double merit, long id, double meters, Cell cell, int row)
      implements Comparable<Candidate> {
    /// The worse comes first.
    @Override
    public int compareTo(Candidate other) {
      return merit != other.merit ? Double.compare(merit, other.merit) : Long.compare(other.id, id);
    }
  }

  private record Start(Cell cell, Vector centre, double nearest) {}

  private final Query query;
  private final Filters filters;
  private final boolean filtered;
  private final Ranking ranking;
  private final ZoneId siteZone;
  private final double limit;
  private final long wanted;
  private final PriorityQueue<Candidate> best = new PriorityQueue<>();

  /// What it takes to be among the best.
  private double bar = Double.NEGATIVE_INFINITY;

  private int total;
  private @Nullable ZoneId lastZone;
  private long lastLocalMinute;

  private Search(Query query, Ranking ranking, ZoneId siteZone) {
    this.query = query;
    this.ranking = ranking;
    this.siteZone = siteZone;
    filters = query.filters();
    filtered = !filters.equals(Filters.NONE);
    limit =
        Vector.squaredChord(query.radiusMeters() + 0.0005); // Distances are in whole millimetres.
    wanted = (long) query.offset() + query.size();
  }

  /// Searches cells that cover the query's circle.
  public static Matches run(Query query, List<Cell> cells, Ranking ranking, ZoneId siteZone) {
    var search = new Search(query, ranking, siteZone);
    Vector centre = Vector.of(query.centre());
    var starts = new ArrayList<Start>(cells.size());
    for (Cell cell : cells) {
      if (cell.size() > 0) {
        Vector local = cell.frame.express(centre);
        starts.add(new Start(cell, local, cell.boxes.nearest(0, local)));
      }
    }
    starts.sort(Comparator.comparingDouble(Start::nearest));
    for (Start start : starts) {
      search.visit(start.cell(), start.centre(), 0, 0, start.cell().size(), start.nearest());
    }
    return search.matches();
  }

  private void visit(Cell cell, Vector centre, int node, int from, int to, double nearest) {
    if (nearest > limit) {
      return;
    }
    Boxes boxes = cell.boxes;
    boolean hopeless =
        merit(
                Vector.meters(nearest),
                boxes.bestRating(node),
                boxes.bestTempered(node),
                Ranking.OPEN)
            < bar;
    if (hopeless && !filtered) {
      count(cell, centre, node, from, to);
    } else if (to - from <= Cell.LEAF_SIZE) {
      scan(cell, centre, from, to, hopeless);
    } else {
      int middle = Boxes.middle(from, to);
      double first = boxes.nearest(2 * node + 1, centre);
      double second = boxes.nearest(2 * node + 2, centre);
      if (first <= second) {
        visit(cell, centre, 2 * node + 1, from, middle, first);
        visit(cell, centre, 2 * node + 2, middle, to, second);
      } else {
        visit(cell, centre, 2 * node + 2, middle, to, second);
        visit(cell, centre, 2 * node + 1, from, middle, first);
      }
    }
  }

  private void count(Cell cell, Vector centre, int node, int from, int to) {
    if (cell.boxes.farthest(node, centre) <= limit) {
      total += to - from;
    } else if (cell.boxes.nearest(node, centre) > limit) {
      return;
    } else if (to - from <= Cell.LEAF_SIZE) {
      int inside = 0;
      for (int row = from; row < to; row++) {
        inside += squaredDistance(cell, row, centre) <= limit ? 1 : 0;
      }
      total += inside;
    } else {
      count(cell, centre, 2 * node + 1, from, Boxes.middle(from, to));
      count(cell, centre, 2 * node + 2, Boxes.middle(from, to), to);
    }
  }

  private void scan(Cell cell, Vector centre, int from, int to, boolean hopeless) {
    for (int row = from; row < to; row++) {
      double squared = squaredDistance(cell, row, centre);
      if (squared <= limit && (!filtered || passes(cell, row))) {
        total++;
        if (!hopeless) {
          consider(cell, row, Vector.meters(squared));
        }
      }
    }
  }

  /// Opening hours are looked at only if they could decide it.
  private void consider(Cell cell, int row, double meters) {
    double merit = merit(meters, cell.ratings[row], cell.tempered[row], Ranking.OPEN);
    if (merit >= bar && query.sort() == Query.Sort.BEST) {
      merit = merit(meters, cell.ratings[row], cell.tempered[row], openness(cell, row));
    }
    if (merit >= bar) {
      best.add(new Candidate(merit, cell.ids[row], meters, cell, row));
      if (best.size() > wanted) {
        best.remove();
      }
      if (best.size() == wanted) {
        bar = best.isEmpty() ? Double.POSITIVE_INFINITY : best.element().merit();
      }
    }
  }

  private double merit(double meters, double rating, double tempered, double openness) {
    return switch (query.sort()) {
      case BEST -> ranking.score(meters, query.radiusMeters(), tempered, openness);
      case DISTANCE -> -meters;
      case RATING -> rating;
    };
  }

  private boolean passes(Cell cell, int row) {
    return (filters.type() == null || filters.type().equals(cell.types[row]))
        && (filters.status() == null || filters.status() == cell.statuses[row])
        && (filters.minRating() == null || cell.ratings[row] >= filters.minRating())
        && (filters.name() == null
            || cell.words.indexOf(filters.name(), cell.nameStarts[row], cell.nameStarts[row + 1])
                >= 0)
        && (!filters.mustBeOpen() || openness(cell, row) == Ranking.OPEN);
  }

  @SuppressWarnings("ReferenceEquality") // A miss only costs the work that a hit saves.
  private double openness(Cell cell, int row) {
    if (cell.statuses[row] == Status.CLOSED) {
      return Ranking.SHUT;
    }
    if (!cell.hours[row].isKnown()) {
      return Ranking.UNKNOWN;
    }
    ZoneId zone = requireNonNullElse(cell.zones[row], siteZone);
    if (zone != lastZone) {
      lastZone = zone;
      lastLocalMinute = OpeningHours.localMinute(query.time(), zone);
    }
    return cell.hours[row].isOpenAt(lastLocalMinute) ? Ranking.OPEN : Ranking.SHUT;
  }

  private static double squaredDistance(Cell cell, int row, Vector centre) {
    return Boxes.square(
        cell.east[row] - centre.x(), cell.north[row] - centre.y(), cell.up[row] - centre.z());
  }

  private Matches matches() {
    var page = new ArrayList<Matches.Hit>();
    while (best.size() > query.offset()) {
      Candidate next = best.remove();
      Cell cell = next.cell();
      page.add(
          new Matches.Hit(
              next.id(),
              cell.versions[next.row()],
              next.meters(),
              query.explain()
                  ? ranking.explain(
                      next.meters(),
                      query.radiusMeters(),
                      cell.tempered[next.row()],
                      openness(cell, next.row()))
                  : null));
    }
    return new Matches(total, page.reversed());
  }
}
