package dev.waymark.e2e.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.MainJobs;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.process.PrivateFiles;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.Condition;
import org.junit.jupiter.api.Test;

@Slow
@StartsPlatforms
class SecuredServersTest {
  private static final int BROKERS = 3;

  @Test
  void servicesThatStartedFirstDoTheirJobsOnServersThatDemandTlsAndCredentials() throws Exception {
    Path root = Platform.emptyWorkspace("secured");
    List<String> someTwice =
        Stream.concat(Services.ALL.stream(), Stream.of("account-service", "shortener-service"))
            .toList();
    try (var servers = new SecuredServers(root, BROKERS, PrivateFiles.newSecret());
        var services = new Services(root, someTwice)) {
      for (Services.Instance instance : services.all()) {
        instance.launch(
            instance.name().startsWith("business")
                ? withKeysForTheDefaultChain(servers.environment())
                : servers.environment());
      }
      await()
          .atMost(Duration.ofMinutes(4))
          .pollInterval(Duration.ofSeconds(1))
          .until(() -> services.all().stream().allMatch(Services.Instance::isLive));

      servers.start();
      services.hosts().add(SecuredServers.NAMES);
      services.awaitReady();
      addAColumnToEveryTable(servers);

      Client visitor = services.of("gateway").getFirst().visitor();
      Client admin = visitor.withKey(services.adminKey());
      new MainJobs(admin, visitor).all().forEach(Runnable::run);

      assertThat(admin.get("/api/v1/health").expect(200).json().findValuesAsString("state"))
          .containsOnly("up");
      assertThat(admin.get("/api/v1/sites").expect(200).json().required("items")).hasSize(1);
      assertThat(servers.kafka().replicasByTopic())
          .hasKeySatisfying(new Condition<>(topic -> topic.endsWith("-changelog"), "a changelog"))
          .allSatisfy((_, replicas) -> assertThat(replicas).isEqualTo(BROKERS));
      assertThat(servers.bucket())
          .isDirectoryRecursivelyContaining("glob:**.parquet")
          .isDirectoryRecursivelyContaining("glob:**.warc.*");
      assertThat(services.all())
          .allSatisfy(instance ->
              assertThat(instance.log())
                  .doesNotContain(
                      servers.password(),
                      services.adminKey(),
                      services.identitySecret(),
                      "NOPERM"));
      assertKeptFromTheShardMapAsSomeoneElse(services.of("typeahead-service").getFirst(), servers);
    }
  }

  /// ZooKeeper takes any password, and any of the authority's certificates. Only nodes refuse them.
  private static void assertKeptFromTheShardMapAsSomeoneElse(
      Services.Instance typeahead, SecuredServers servers) throws InterruptedException {
    var environment = new HashMap<>(servers.environment());
    environment.put("WAYMARK_ZOOKEEPER_PASSWORD", PrivateFiles.newSecret());
    environment.put(
        "WAYMARK_ZOOKEEPER_TLS_KEYFILE", servers.certificates().keyAndCertificate("server"));
    typeahead.terminate();
    typeahead.launch(environment);

    await()
        .atMost(Duration.ofMinutes(1))
        .until(() ->
            typeahead.isLive()
                && typeahead.log().contains("Waiting for zookeeper: KeeperErrorCode = NoAuth"));
    assertThat(typeahead.isReady()).isFalse();
  }

  private static Map<String, String> withKeysForTheDefaultChain(Map<String, String> environment) {
    var changed = new HashMap<>(environment);
    changed.put("AWS_ACCESS_KEY_ID", changed.remove("WAYMARK_OBJECTSTORE_S3_ACCESSKEY"));
    changed.put("AWS_SECRET_ACCESS_KEY", changed.remove("WAYMARK_OBJECTSTORE_S3_SECRETKEY"));
    return changed;
  }

  /// As the migrations of a newer release may, while these instances run.
  private static void addAColumnToEveryTable(SecuredServers servers) throws SQLException {
    try (Connection database = servers.connect("discovery");
        var statement = database.createStatement()) {
      List<String> tables =
          Database.column(
              database,
              "select schemaname || '.' || tablename from pg_tables where tableowner = '%s'"
                  .formatted(SecuredServers.USER));
      assertThat(tables).contains("account.site", "shortener.link");
      for (String table : tables) {
        statement.execute("alter table " + table + " add column added_later text");
      }
    }
  }
}
