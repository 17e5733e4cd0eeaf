package dev.waymark.benchmarks.nearby;

import static java.util.stream.Collectors.groupingBy;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.geometry.Geohash;
import dev.waymark.geo.search.Cell;
import dev.waymark.geo.search.Filters;
import dev.waymark.geo.search.Matches;
import dev.waymark.geo.search.Query;
import dev.waymark.geo.search.Search;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.lucene.document.LatLonDocValuesField;
import org.apache.lucene.document.LatLonPoint;
import org.apache.lucene.geo.Rectangle;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.FieldDoc;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// The nearest ten within 5 km, in process. Waymark also counts all that are within the radius.
@Fork(
    value = 1,
    jvmArgs = {"-Xmx4g", "--sun-misc-unsafe-memory-access=allow"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up method.
public class NearestBenchmark {
  private static final Question QUESTION = new Question(false, 5, World.Area.ANYWHERE);
  private static final String FIELD = "place";
  private static final int SORTING_LENGTH = 8;
  private static final int POINTS = 1 << 21;

  @Param("")
  public String region;

  private final Map<Geohash, Cell> cells = new HashMap<>();
  private final Instant now = Instant.now();
  private IndexSearcher searcher;
  private List<GeoPoint> points;
  private int position;

  @Setup
  public void prepare() throws IOException, InterruptedException {
    World world = World.of(region).orElseThrow();
    List<Venue> venues = world.venues();
    points = Stream.generate(world.points(QUESTION.area(), 1)).limit(POINTS).toList();
    venues.stream()
        .map(Venue::place)
        .collect(groupingBy(place -> Geohash.of(place.position(), Geohash.FINEST)))
        .forEach((cell, places) -> cells.put(cell, Cell.of(places, Venue.RANKING)));
    searcher = index(venues);

    var bruteForce = new BruteForce(world, venues);
    bruteForce.check(
        QUESTION,
        point ->
            search(point, Query.Sort.DISTANCE).page().stream().map(Matches.Hit::meters).toList());
    bruteForce.check(QUESTION, point -> metersIn(sorted(point)));
    bruteForce.check(
        QUESTION,
        point ->
            metersIn(
                LatLonPoint.nearest(
                    searcher, FIELD, point.latitude(), point.longitude(), Question.SIZE)));
  }

  /// A box query with a distance sort, which is faster than a distance query with one.
  @Benchmark
  public TopDocs lucene() throws IOException {
    return sorted(next());
  }

  /// Lucene's walk for nearest neighbours, which can neither filter nor count.
  @Benchmark
  public TopDocs luceneNearest() throws IOException {
    GeoPoint point = next();
    return LatLonPoint.nearest(searcher, FIELD, point.latitude(), point.longitude(), Question.SIZE);
  }

  @Benchmark
  public Matches waymark() {
    return search(next(), Query.Sort.DISTANCE);
  }

  @Benchmark
  public Matches waymarkRanked() {
    return search(next(), Query.Sort.BEST);
  }

  private GeoPoint next() {
    return points.get(position++ & (POINTS - 1));
  }

  private Matches search(GeoPoint point, Query.Sort sort) {
    var query =
        new Query(point, QUESTION.meters(), sort, Filters.NONE, now, 0, Question.SIZE, false);
    return Search.run(
        query,
        query.cells().stream().map(cell -> cells.getOrDefault(cell, Cell.EMPTY)).toList(),
        Venue.RANKING,
        ZoneOffset.UTC);
  }

  private TopDocs sorted(GeoPoint point) throws IOException {
    Rectangle box =
        Rectangle.fromPointDistance(point.latitude(), point.longitude(), QUESTION.meters());
    return searcher.search(
        LatLonPoint.newBoxQuery(FIELD, box.minLat, box.maxLat, box.minLon, box.maxLon),
        Question.SIZE,
        new Sort(LatLonDocValuesField.newDistanceSort(FIELD, point.latitude(), point.longitude())));
  }

  private static List<Double> metersIn(TopDocs found) {
    return Stream.of(found.scoreDocs)
        .map(hit -> (Double) ((FieldDoc) hit).fields[0])
        .filter(meters -> meters <= QUESTION.meters())
        .toList();
  }

  /// One segment in memory, with neighbours stored together.
  private static IndexSearcher index(List<Venue> venues) throws IOException {
    var directory = new ByteBuffersDirectory();
    try (var writer =
        new IndexWriter(directory, new IndexWriterConfig().setRAMBufferSizeMB(1024))) {
      for (var named :
          venues.stream()
              .map(venue ->
                  Map.entry(Geohash.of(venue.position(), SORTING_LENGTH).text(), venue.position()))
              .sorted(Map.Entry.comparingByKey())
              .toList()) {
        GeoPoint point = named.getValue();
        writer.addDocument(
            List.of(
                new LatLonPoint(FIELD, point.latitude(), point.longitude()),
                new LatLonDocValuesField(FIELD, point.latitude(), point.longitude())));
      }
      writer.forceMerge(1);
    }
    var searcher = new IndexSearcher(DirectoryReader.open(directory));
    searcher.setQueryCache(null);
    return searcher;
  }
}
