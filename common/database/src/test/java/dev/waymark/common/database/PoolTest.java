package dev.waymark.common.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class PoolTest {
  private static final Schema OLDER = new Migrations("releases/older", "history");
  private static final Schema NEWER = new Migrations("releases", "history");

  @AutoClose private static TestServers servers;

  @BeforeAll
  static void startServer(@TempDir Path folder) {
    servers = TestServers.start(folder, ServerKind.POSTGRES);
  }

  @Test
  void instancesThatMigrateAnEmptyDatabaseAtOnceAllSucceed() {
    try (Pool pool = poolOf("racing");
        var instances = Executors.newVirtualThreadPerTaskExecutor()) {
      Stream.generate(() -> CompletableFuture.runAsync(() -> OLDER.prepare(pool), instances))
          .limit(4)
          .toList()
          .forEach(CompletableFuture::join);

      assertThat(names(pool)).containsExactly("first");
    }
  }

  @Test
  void anOlderReleaseStartsOnTheSchemaOfANewer() {
    try (Pool pool = poolOf("upgraded")) {
      NEWER.prepare(pool);
      OLDER.prepare(pool);

      assertThat(names(pool)).containsExactly("first", "second");
    }
  }

  @Test
  void tablesOfANewerFormatAreRefusedAndLeftUntouched() {
    try (Pool pool = poolOf("succeeded")) {
      new Migrations("successor", "history").prepare(pool);
      var history = JdbcClient.create(pool).sql("select * from history");
      var before = history.query().listOfRows();

      assertThatThrownBy(() -> OLDER.prepare(pool))
          .hasMessageContaining(
              "The schema succeeded has format 2, and this release reads format 1");
      assertThat(history.query().listOfRows()).isEqualTo(before);
      assertThatThrownBy(() -> names(pool)).rootCause().hasMessageContaining("does not exist");
    }
  }

  @Test
  void aServerThatHasBecomeReadOnlyIsLeftAndNotReturnedTo() throws SQLException {
    try (Pool pool = poolOf("demoted");
        var operator = new SingleConnectionDataSource(pool.direct().getConnection(), true)) {
      OLDER.prepare(pool);
      var write = JdbcClient.create(pool).sql("update thing set name = 'changed'");
      await()
          .until(
              () -> write.update() == 1 && pool.getHikariPoolMXBean().getTotalConnections() == 3);

      setReadOnly(operator, true);
      try {
        await()
            .untilAsserted(() ->
                assertThatThrownBy(() -> Outages.reporting(write::update))
                    .isInstanceOf(UnavailableException.class));
        assertThatThrownBy(pool::getConnection)
            .rootCause()
            .hasMessageContaining("targetServerType: primary");
      } finally {
        setReadOnly(operator, false);
      }

      await().atMost(Duration.ofSeconds(30)).ignoreExceptions().until(() -> write.update() == 1);
    }
  }

  private static void setReadOnly(DataSource server, boolean readOnly) {
    JdbcClient jdbc = JdbcClient.create(server);
    jdbc.sql("alter system set default_transaction_read_only = " + readOnly).update();
    jdbc.sql("select pg_reload_conf()").query().singleValue();
  }

  private static List<String> names(Pool pool) {
    return JdbcClient.create(pool)
        .sql("select name from thing order by name")
        .query((row, _) -> row.getString(1))
        .list();
  }

  private static Pool poolOf(String schema) {
    var settings = new HashMap<>(servers.settings());
    settings.put("spring.datasource.hikari.schema", schema);
    settings.put("spring.datasource.hikari.maximum-pool-size", "3");
    settings.put("spring.datasource.hikari.connection-timeout", "2000");
    return new Pool(new Binder(new MapConfigurationPropertySource(settings)));
  }
}
