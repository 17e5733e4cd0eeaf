package dev.waymark.launcher.servers;

import static dev.waymark.launcher.servers.ServerKind.KAFKA;
import static dev.waymark.launcher.servers.ServerKind.POSTGRES;
import static dev.waymark.launcher.servers.ServerKind.REDIS;
import static dev.waymark.launcher.servers.ServerKind.ZOOKEEPER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.LaunchException;
import dev.waymark.launcher.process.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestServersTest {
  @TempDir static Path folder;
  private static TestServers servers;

  @BeforeAll
  static void start() {
    servers = TestServers.start(folder, ServerKind.values());
  }

  @AfterAll
  static void stop() {
    servers.close();
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  void postgresCommitsDurablyAndKeepsItsRowsOverAnOutage() throws SQLException {
    assertThat(query("show server_version")).startsWith("18.");
    assertThat(query("show fsync")).isEqualTo("on");
    assertThat(query("show synchronous_commit")).isEqualTo("on");
    try (var connection = connect(servers.get(POSTGRES).endpoint().password());
        var statement = connection.createStatement()) {
      statement.execute("create table kept as select 'É' as letter");
    }

    servers.get(POSTGRES).suspend();
    assertThatThrownBy(() -> query("select 1")).isInstanceOf(SQLException.class);
    servers.get(POSTGRES).start();

    assertThat(query("select lower(letter) from kept")).isEqualTo("é");
  }

  @Test
  void postgresAndRedisDemandTheirPasswords() throws IOException {
    assertThatThrownBy(() -> connect("wrong")).hasMessageContaining("password authentication");
    assertThat(Loopback.answers(servers.get(REDIS).endpoint().port(), "PING\r\n", "-NOAUTH"))
        .isTrue();
  }

  @Test
  void redisEvictsTheLeastRecentlyUsed() throws IOException {
    assumeFalse(TestServers.useContainers());
    Endpoint redis = servers.get(REDIS).endpoint();
    String request = "AUTH %s\r\nCONFIG GET maxmemory-policy\r\n".formatted(redis.password());

    assertThat(
            Loopback.answers(
                redis.port(),
                request,
                "+OK\r\n*2\r\n$16\r\nmaxmemory-policy\r\n$11\r\nallkeys-lru"))
        .isTrue();
  }

  @Test
  void kafkaFlushesEveryWrite() throws Exception {
    assumeFalse(TestServers.useContainers());
    try (var admin =
        Admin.create(Map.of("bootstrap.servers", servers.get(KAFKA).endpoint().address()))) {
      var created = admin.createTopics(List.of(new NewTopic("flushed", 1, (short) 1)));

      assertThat(created.config("flushed").get().get("flush.messages").value()).isEqualTo("1");
    }
  }

  @Test
  void zooKeeperKeepsItsNodesOverAnOutage() throws Exception {
    String address = servers.get(ZOOKEEPER).endpoint().address();
    var writer = new org.apache.zookeeper.ZooKeeper(address, 30_000, _ -> {});
    writer.create("/kept", new byte[] {7}, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    writer.close();

    servers.get(ZOOKEEPER).suspend();
    servers.get(ZOOKEEPER).start();

    var reader = new org.apache.zookeeper.ZooKeeper(address, 30_000, _ -> {});
    assertThat(reader.getData("/kept", false, null)).containsExactly(7);
    reader.close();
  }

  @Test
  void theLaunchersZooKeeperTakesOnlyItsPassword(@TempDir Path home) throws Exception {
    LocalServer server = LocalServer.of(ZOOKEEPER, home, new ServerLibraries());
    var process = new ChildProcess(server, home.resolve("pid"), home.resolve("output.log"));
    Endpoint at = server.endpoint();
    process.start();
    try {
      assertThatThrownBy(() -> createNode(at)).isInstanceOf(KeeperException.class);
      assertThatThrownBy(() -> createNode(at, "wrong")).isInstanceOf(KeeperException.class);
      assertThat(createNode(at, at.password())).as("what neither of them made").isEqualTo("/node");
    } finally {
      process.stop();
    }
  }

  private static String createNode(Endpoint at, String... passwords) throws Exception {
    var client = new org.apache.zookeeper.ZooKeeper(at.address(), 30_000, _ -> {});
    try {
      for (String password : passwords) {
        client.addAuthInfo("digest", ("waymark:" + password).getBytes(UTF_8));
      }
      return client.create(
          "/node", new byte[0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    } finally {
      client.close();
    }
  }

  @Test
  void dataOfAnotherMajorVersionIsRefused(@TempDir Path other) throws IOException {
    assumeFalse(TestServers.useContainers());
    Path cluster = Files.createDirectories(other.resolve("postgres/cluster"));
    Files.writeString(cluster.resolve("PG_VERSION"), "19\n");

    assertThatThrownBy(() -> TestServers.start(other, POSTGRES))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining("data of PostgreSQL 19");
  }

  private static String query(String sql) throws SQLException {
    try (var connection = connect(servers.get(POSTGRES).endpoint().password());
        var statement = connection.createStatement();
        var rows = statement.executeQuery(sql)) {
      rows.next();
      return rows.getString(1);
    }
  }

  private static Connection connect(String password) throws SQLException {
    Map<String, String> settings = servers.settings();
    return DriverManager.getConnection(
        settings.get("spring.datasource.url"),
        settings.get("spring.datasource.username"),
        password);
  }
}
