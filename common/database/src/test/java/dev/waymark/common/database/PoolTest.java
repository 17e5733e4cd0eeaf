package dev.waymark.common.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.sql.Connection;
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

  @Test
  void aWriteWhoseClientHasGivenUpIsNotMadeLater() throws SQLException {
    try (Pool pool = poolOf("abandoned");
        Connection blocker = pool.direct().getConnection()) {
      OLDER.prepare(pool);
      blocker.setAutoCommit(false);
      on(blocker).sql("lock table thing").update();

      try (Connection writer = pool.getConnection()) {
        writer.setNetworkTimeout(Runnable::run, 200);
        assertThatThrownBy(() ->
                Outages.reporting(on(writer).sql("insert into thing values ('late')")::update))
            .isInstanceOf(UnavailableException.class);
      }

      await()
          .until(() ->
              on(blocker)
                  .sql("select not exists (select from pg_locks where not granted)")
                  .query(Boolean.class)
                  .single());
      blocker.commit();
      assertThat(names(pool)).containsExactly("first");
    }
  }

  @Test
  void commitsWaitForTheDiskWhateverTheServersDefault() {
    try (Pool pool = poolOf("durable")) {
      JdbcClient newSession = JdbcClient.create(pool.direct());
      newSession.sql("alter role current_user set synchronous_commit = off").update();

      assertThat(newSession.sql("show synchronous_commit").query(String.class).single())
          .isEqualTo("on");
    }
  }

  @Test
  void aSilentHolderLosesABriefLockAndKeepsALastingOne() throws SQLException {
    AdvisoryLock lasting = AdvisoryLock.lasting("build");
    AdvisoryLock brief = AdvisoryLock.brief("write");
    try (Pool pool = poolOf("locks");
        Connection builder = pool.direct().getConnection();
        Connection writer = pool.direct().getConnection()) {
      for (Connection holder : List.of(builder, writer)) {
        assertThat(
                on(holder)
                    .sql("show idle_in_transaction_session_timeout")
                    .query(String.class)
                    .single())
            .isEqualTo("1min");
        on(holder).sql("set idle_in_transaction_session_timeout = '500ms'").update();
        holder.setAutoCommit(false);
      }
      lasting.take(on(builder));
      brief.take(on(writer));

      await().until(() -> brief.tryTake(JdbcClient.create(pool)));
      assertThat(lasting.tryTake(JdbcClient.create(pool))).isFalse();
    }
  }

  @Test
  void theLoserOfADeadlockIsToldToTryAgain() throws SQLException {
    List<AdvisoryLock> locks = List.of(AdvisoryLock.brief("one"), AdvisoryLock.brief("other"));
    try (Pool pool = poolOf("deadlock");
        Connection one = pool.direct().getConnection();
        Connection other = pool.direct().getConnection();
        var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      one.setAutoCommit(false);
      other.setAutoCommit(false);
      locks.getFirst().take(on(one));
      locks.getLast().take(on(other));

      var both =
          CompletableFuture.allOf(
              CompletableFuture.runAsync(() -> locks.getLast().take(on(one)), threads),
              CompletableFuture.runAsync(() -> locks.getFirst().take(on(other)), threads));

      assertThatThrownBy(() -> Outages.reporting(both::join))
          .isInstanceOf(UnavailableException.class)
          .rootCause()
          .hasMessageContaining("deadlock");
    }
  }

  @Test
  void moreRowsThanOneBatchAreDeletedAndNoOthers() {
    try (Pool pool = poolOf("deleting")) {
      OLDER.prepare(pool);
      JdbcClient jdbc = JdbcClient.create(pool);
      jdbc.sql("insert into thing select 'old' from generate_series(1, 45000)").update();

      Deletions.deleteAll(jdbc, "thing", "name = ?", "old");

      assertThat(names(pool)).containsExactly("first");
    }
  }

  private static JdbcClient on(Connection connection) {
    return JdbcClient.create(new SingleConnectionDataSource(connection, true));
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
