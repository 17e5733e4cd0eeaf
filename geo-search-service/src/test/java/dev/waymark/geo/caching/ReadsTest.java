package dev.waymark.geo.caching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.servers.Endpoint;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServer;
import dev.waymark.launcher.servers.TestServers;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/// With a real streaming replica, made from a copy of the stopped primary.
class ReadsTest {
  @AutoClose private static TestServers primaryServer;
  @AutoClose private static TestServers replicaServer;

  private final JdbcClient primary = JdbcClient.create(connect(primaryServer));
  private final JdbcClient replica = JdbcClient.create(connect(replicaServer));
  private final Reads reads = new Reads(primary, connect(replicaServer), new SimpleMeterRegistry());

  @BeforeAll
  static void startServers(@TempDir Path folder) throws IOException, InterruptedException {
    assumeTrue(
        !TestServers.useContainers(), "The replica is made from the files of a local server");
    primaryServer = TestServers.start(folder.resolve("primary"), ServerKind.POSTGRES);
    JdbcClient.create(connect(primaryServer))
        .sql("create table counter as select 0 as value")
        .update();
    TestServer server = primaryServer.get(ServerKind.POSTGRES);
    server.suspend();
    Commands.run(
        List.of(
            "cp",
            "-Rp",
            folder.resolve("primary").toString(),
            folder.resolve("replica").toString()));
    server.start();
    Path cluster = folder.resolve("replica/postgres/cluster");
    Files.createFile(cluster.resolve("standby.signal"));
    Endpoint at = server.endpoint();
    Files.writeString(
        cluster.resolve("postgresql.auto.conf"),
        "primary_conninfo = 'host=%s port=%d user=waymark password=%s'\n"
            .formatted(at.host(), at.port(), at.password()));
    replicaServer = TestServers.start(folder.resolve("replica"), ServerKind.POSTGRES);
  }

  @Test
  void aReplicaThatKeepsUpAnswersWithWhatWasJustWritten() {
    await().until(() -> readAfterWrite().fromReplica());

    assertThat(Stream.generate(this::readAfterWrite).limit(20)).allMatch(Reading::isCurrent);
  }

  @Test
  void oneThatLagsIsPassedOverUntilItHasCaughtUp() {
    await().until(() -> readAfterWrite().fromReplica());
    replica.sql("select pg_wal_replay_pause()").query().listOfRows();
    try {
      await()
          .until(() ->
              replica
                  .sql("select pg_get_wal_replay_pause_state()")
                  .query(String.class)
                  .single()
                  .equals("paused"));

      assertThat(readAfterWrite()).isEqualTo(new Reading(true, false));
    } finally {
      replica.sql("select pg_wal_replay_resume()").query().listOfRows();
    }
    await().until(() -> readAfterWrite().fromReplica());
  }

  @Test
  void oneThatIsDownIsPassedOverToo() {
    replicaServer.get(ServerKind.POSTGRES).suspend();
    try {
      assertThat(readAfterWrite()).isEqualTo(new Reading(true, false));
    } finally {
      replicaServer.get(ServerKind.POSTGRES).start();
    }
  }

  private record Reading(boolean isCurrent, boolean fromReplica) {}

  private Reading readAfterWrite() {
    int written =
        primary
            .sql("update counter set value = value + 1 returning value")
            .query(Integer.class)
            .single();
    return reads.run(jdbc ->
        jdbc.sql("select value, pg_is_in_recovery() from counter")
            .query((row, _) -> new Reading(row.getInt(1) == written, row.getBoolean(2)))
            .single());
  }

  private static DataSource connect(TestServers server) {
    Map<String, String> settings = server.settings();
    return new DriverManagerDataSource(
        settings.get("spring.datasource.url"),
        settings.get("spring.datasource.username"),
        settings.get("spring.datasource.password"));
  }
}
