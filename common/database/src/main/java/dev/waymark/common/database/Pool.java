package dev.waymark.common.database;

import static java.util.stream.Collectors.joining;

import com.zaxxer.hikari.HikariDataSource;
import dev.waymark.common.web.health.Dependencies;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Properties;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/// A service's connections to PostgreSQL, as `spring.datasource.*` describes them. Making one
/// connects to nothing.
///
/// After a failover the same host name may lead to a standby for a while. So it connects only to a
/// server that takes writes, and gives up all its connections once one has had a write refused.
public final class Pool extends HikariDataSource {
  private static final String SERVER_TYPE = "targetServerType";

  private static final String DIRECT_LOGIN_SECONDS = "5";

  /// What every session asks of the server, whose defaults would keep a lost client's locks for
  /// hours, and would finish a statement long after its client has reported failure.
  private static final String SESSION =
      Stream.of(
              "synchronous_commit=on",
              "client_connection_check_interval=500ms",
              "idle_in_transaction_session_timeout=60s",
              "tcp_keepalives_idle=15",
              "tcp_keepalives_interval=5",
              "tcp_keepalives_count=3",
              "tcp_user_timeout=30s")
          .map("-c %s"::formatted)
          .collect(joining(" "));

  private final Binder settings;
  private volatile boolean withheld;

  Pool(Binder settings) {
    this.settings = settings;
    var account = settings.bindOrCreate("spring.datasource", DataSourceProperties.class);
    setJdbcUrl(account.determineUrl());
    setDriverClassName(account.determineDriverClassName());
    setUsername(account.getUsername());
    setPassword(account.getPassword());
    setInitializationFailTimeout(-1);
    addDataSourceProperty(SERVER_TYPE, "primary");
    addDataSourceProperty("options", SESSION);
    setExceptionOverride(new Demotions(this));
    settings.bind("spring.datasource.hikari", Bindable.ofInstance(this));
  }

  /// A pool with the same settings, for reading.
  ///
  /// @param patience how long to wait for a connection
  public Pool replicaAt(String url, Duration patience) {
    var replica = new Pool(settings);
    replica.setPoolName("replica");
    replica.setJdbcUrl(url);
    replica.addDataSourceProperty(SERVER_TYPE, "any");
    replica.setConnectionTimeout(patience.toMillis());
    return replica;
  }

  /// Gives out no connection until the schema is ready, so that no code meets an older one.
  void await(Schema schema, Dependencies dependencies) {
    withheld = true;
    dependencies.require(
        DatabaseConfiguration.SERVER,
        () -> {
          schema.prepare(this);
          ping();
          withheld = false;
        });
  }

  @Override
  public Connection getConnection() throws SQLException {
    if (withheld) {
      throw new SQLTransientConnectionException("The service is still waiting for its schema");
    }
    return super.getConnection();
  }

  /// Throws unless the server answers, whatever the state of the schema.
  void ping() throws SQLException {
    try (Connection connection = super.getConnection()) {
      JdbcClient.create(new SingleConnectionDataSource(connection, true))
          .sql("select")
          .query(_ -> {});
    }
  }

  /// New connections from outside the pool, on which a statement may take any time.
  public DataSource direct() {
    var properties = new Properties();
    properties.putAll(getDataSourceProperties());
    properties.remove("socketTimeout");
    properties.setProperty("loginTimeout", DIRECT_LOGIN_SECONDS);
    properties.setProperty("tcpKeepAlive", "true");
    var direct = new DriverManagerDataSource(getJdbcUrl(), properties);
    direct.setUsername(getUsername());
    direct.setPassword(getPassword());
    direct.setSchema(getSchema());
    return direct;
  }
}
