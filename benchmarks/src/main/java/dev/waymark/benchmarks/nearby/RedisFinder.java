package dev.waymark.benchmarks.nearby;

import static java.util.stream.Collectors.toMap;

import dev.waymark.benchmarks.load.BlockingLoad;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.launcher.servers.Endpoint;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.GeoCoordinate;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.GeoUnit;
import redis.clients.jedis.params.GeoSearchParam;
import redis.clients.jedis.resps.GeoRadiusResponse;

/// Redis's `GEOSEARCH`, which cannot rank, and answers with nothing but ids and distances.
final class RedisFinder implements Finder {
  private static final String KEY = "businesses";

  /// Redis's Earth is a little larger.
  private static final double SCALE = 6_372_797.560856 / GeoPoint.EARTH_RADIUS_METERS;

  private final Endpoint redis;

  RedisFinder(Endpoint redis, List<Venue> venues) {
    this.redis = redis;
    try (Jedis client = connect()) {
      venues.stream()
          .gather(Gatherers.windowFixed(1_000))
          .forEach(some ->
              client.geoadd(
                  KEY,
                  some.stream()
                      .collect(
                          toMap(
                              venue -> Integer.toString(venue.number()),
                              venue ->
                                  new GeoCoordinate(
                                      venue.position().longitude(),
                                      venue.position().latitude())))));
    }
  }

  @Override
  public boolean ranks() {
    return false;
  }

  @Override
  public List<Double> find(Question question, GeoPoint point) {
    try (Jedis client = connect()) {
      return search(client, question, point).stream()
          .map(found -> found.getDistance() / SCALE)
          .toList();
    }
  }

  @Override
  public Load load(Question question, Supplier<GeoPoint> points) {
    return new BlockingLoad(() -> {
      Jedis client = connect();
      return new BlockingLoad.Client() {
        @Override
        public void call() {
          var _ = search(client, question, points.get());
        }

        @Override
        public void close() {
          client.close();
        }
      };
    });
  }

  private static List<GeoRadiusResponse> search(Jedis client, Question question, GeoPoint point) {
    return client.geosearch(
        KEY,
        new GeoSearchParam()
            .fromLonLat(point.longitude(), point.latitude())
            .byRadius(question.meters() * SCALE, GeoUnit.M)
            .asc()
            .count(Question.SIZE)
            .withDist());
  }

  private Jedis connect() {
    return new Jedis(
        new HostAndPort(redis.host(), redis.port()),
        DefaultJedisClientConfig.builder()
            .serverDefaultProtocol()
            .password(redis.password())
            .timeoutMillis(30_000)
            .build());
  }
}
