package dev.waymark.benchmarks.nearby;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.benchmarks.load.BlockingLoad;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.servers.Peer;
import dev.waymark.common.places.geometry.GeoPoint;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;

/// PostGIS at its best. Its index is on Mercator's plane, which is twice as fast as one on the
/// globe, and only what that finds gets its distance on the sphere. The table is in the index's
/// order, and all in shared buffers. It counts no total, and is told beforehand which businesses
/// are open.
final class PostgisFinder implements Finder {
  private static final String SELECT =
      "select id, name, latitude, longitude, type, address, rating, rating_count, opening_hours, time_zone, merit,"
          + " st_distance(place, st_point(?, ?)::geography, false) as meters from ";

  /// Two more than are wanted, since the plane's order is not quite the sphere's.
  private static final String NEAREST =
      "select * from ("
          + SELECT
          + "(select * from business order by flat <-> st_point(?, ?, 3857) limit 12) near offset 0) measured"
          + " where meters <= RADIUS order by meters limit 10";

  private static final String RANKED =
      "select * from ("
          + SELECT
          + "business where st_dwithin(flat, st_point(?, ?, 3857), ?) offset 0) measured"
          + " where meters <= RADIUS order by merit - "
          + Venue.RANKING.distanceWeight()
          + " * meters / RADIUS desc limit 10";

  private static final double MERCATOR_RADIUS_METERS = 6_378_137;

  private final String url;
  private final Instant time = Instant.now();

  PostgisFinder(Peer postgis, List<Venue> venues) throws IOException {
    url = "jdbc:postgresql://" + postgis.url().getAuthority() + "/postgres?user=peer";
    try (Connection connection = DriverManager.getConnection(url);
        var statement = connection.createStatement()) {
      statement.execute(
          """
          create extension postgis;
          create table business (
            id text, name text, latitude float8, longitude float8, type text, address text, rating float8, rating_count integer,
            opening_hours text, time_zone text, merit float8,
            place geography generated always as (st_point(longitude, latitude)::geography) stored,
            flat geometry generated always as (st_transform(st_point(longitude, latitude, 4326), 3857)) stored)
          """);
      try (var rows =
          new OutputStreamWriter(
              new PGCopyOutputStream(
                  connection.unwrap(PGConnection.class), "copy business from stdin (null '')"),
              UTF_8)) {
        for (Venue venue : venues) {
          rows.write(String.join("\t", venue.row()) + "\t" + venue.merit(time) + "\n");
        }
      }
      for (String step :
          List.of(
              "create index places on business using gist (flat)",
              "cluster business using places",
              "vacuum analyze business",
              "checkpoint")) {
        statement.execute(step);
      }
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }

  @Override
  public Instant time() {
    return time;
  }

  @Override
  public List<Double> find(Question question, GeoPoint point) throws IOException {
    try (var session = new Session(question, () -> point)) {
      return session.next();
    }
  }

  @Override
  public Load load(Question question, Supplier<GeoPoint> points) {
    return new BlockingLoad(() -> new Session(question, points));
  }

  private final class Session implements BlockingLoad.Client {
    private final Question question;
    private final Supplier<GeoPoint> points;
    private final Connection connection;
    private final PreparedStatement statement;

    Session(Question question, Supplier<GeoPoint> points) throws IOException {
      this.question = question;
      this.points = points;
      try {
        connection = DriverManager.getConnection(url);
        statement =
            connection.prepareStatement(
                (question.ranked() ? RANKED : NEAREST)
                    .replace("RADIUS", question.meters() + "::float8"));
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }

    @Override
    public void call() throws IOException {
      var _ = next();
    }

    private List<Double> next() throws IOException {
      GeoPoint point = points.get();
      try {
        double latitude = Math.toRadians(point.latitude());
        statement.setDouble(1, point.longitude());
        statement.setDouble(2, point.latitude());
        statement.setDouble(3, MERCATOR_RADIUS_METERS * Math.toRadians(point.longitude()));
        statement.setDouble(
            4, MERCATOR_RADIUS_METERS * Math.log(Math.tan(Math.PI / 4 + latitude / 2)));
        if (question.ranked()) {
          // The plane is stretched most where the circle is nearest to the pole.
          double arc = question.meters() / GeoPoint.EARTH_RADIUS_METERS;
          statement.setDouble(5, MERCATOR_RADIUS_METERS * arc / Math.cos(Math.abs(latitude) + arc));
        }
        var meters = new ArrayList<Double>();
        try (ResultSet rows = statement.executeQuery()) {
          while (rows.next()) {
            meters.add(rows.getDouble("meters"));
          }
        }
        return meters;
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }

    @Override
    public void close() throws IOException {
      try {
        connection.close();
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }
  }
}
