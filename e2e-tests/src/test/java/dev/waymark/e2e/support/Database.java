package dev.waymark.e2e.support;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// A platform's own PostgreSQL, for tests that look behind the API.
public final class Database {
  private Database() {}

  public static Connection connect(Platform platform) throws SQLException {
    return connect(platform.launched().serverSettings());
  }

  public static Connection connect(Map<String, String> settings) throws SQLException {
    return DriverManager.getConnection(
        settings.get("spring.datasource.url"),
        settings.get("spring.datasource.username"),
        settings.get("spring.datasource.password"));
  }

  /// The number by which a site's rows and objects are kept.
  public static int idOf(Platform platform, Site site) throws SQLException {
    try (Connection database = connect(platform)) {
      return Integer.parseInt(
          column(database, "select id from account.site where name = '" + site.name() + "'")
              .getFirst());
    }
  }

  /// The first column of a query's rows.
  public static List<String> column(Connection database, String sql) throws SQLException {
    var values = new ArrayList<String>();
    try (var statement = database.createStatement();
        var rows = statement.executeQuery(sql)) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    }
    return values;
  }
}
