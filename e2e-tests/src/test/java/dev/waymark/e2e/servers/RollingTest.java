package dev.waymark.e2e.servers;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/// Replaces instances one at a time, as a Deployment does, while requests go through a gateway that
/// is not being replaced.
@Slow
@StartsPlatforms
class RollingTest {
  private static final String SITE = "/api/v1/sites/default";

  @Test
  void secretsChangeAndASchemaRunsAheadWithNoFailedRequest() throws Exception {
    Path root = Platform.emptyWorkspace("rolling");
    try (var servers = TestServers.start(root, ServerKind.POSTGRES, ServerKind.REDIS);
        var services =
            new Services(
                root, List.of("gateway", "account-service", "gateway", "account-service"))) {
      var environment = new HashMap<String, String>();
      servers
          .settings()
          .forEach((name, value) ->
              environment.put(name.replace('.', '_').toUpperCase(Locale.ROOT), value));
      services.launch(environment);
      services.awaitReady();
      Client gateway = services.of("gateway").getFirst().visitor();
      String key = newAdmin(gateway.withKey(services.adminKey()));
      applyANewerMigration(servers.settings());

      String old = services.identitySecret();
      String fresh = PrivateFiles.newSecret();
      String adminKey = PrivateFiles.newSecret();
      environment.put("WAYMARK_SECURITY_ADMINKEY", adminKey);
      for (String secrets : List.of(old + "," + fresh, fresh + "," + old, fresh)) {
        environment.put("WAYMARK_SECURITY_IDENTITYSECRET", secrets);
        for (Services.Instance instance : services.all()) {
          Client other =
              services.of("gateway").stream()
                  .filter(not(instance::equals))
                  .findFirst()
                  .orElseThrow()
                  .visitor();
          assertThat(statusesWhileReplacing(instance, environment, other.withKey(key)))
              .as(instance.name())
              .containsExactly(200);
        }
      }

      gateway.withKey(adminKey).get(SITE).expect(200);
      gateway.withKey(services.adminKey()).get(SITE).expect(401);
    }
  }

  private static Set<Integer> statusesWhileReplacing(
      Services.Instance instance, Map<String, String> environment, Client caller) throws Exception {
    try (var thread = Executors.newSingleThreadExecutor()) {
      Future<?> replaced =
          thread.submit(() -> {
            instance.replace(environment);
            return instance;
          });
      var statuses = new HashSet<Integer>();
      while (!replaced.isDone()) {
        statuses.add(caller.get(SITE).status());
        Thread.sleep(20);
      }
      replaced.get();
      return statuses;
    }
  }

  private static String newAdmin(Client operator) {
    String user =
        operator
            .post(
                "/api/v1/users",
                Map.of("name", "Robot", "email", "robot@example.com", "admin", true))
            .expect(201)
            .json()
            .required("id")
            .asString();
    return operator
        .post("/api/v1/users/" + user + "/keys", Map.of())
        .expect(201)
        .json()
        .required("key")
        .asString();
  }

  private static void applyANewerMigration(Map<String, String> settings) throws SQLException {
    try (Connection database =
            DriverManager.getConnection(
                settings.get("spring.datasource.url"),
                settings.get("spring.datasource.username"),
                settings.get("spring.datasource.password"));
        var statement = database.createStatement()) {
      statement.execute(
          """
          alter table account.site add column added_later text;
          insert into account.flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success)
          values (999, '1.999', 'later', 'SQL', 'V1.999__later.sql', 'waymark', 0, true)
          """);
    }
  }
}
