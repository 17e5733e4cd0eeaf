package dev.waymark.e2e.formats;

import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/// All that a platform had stored, as files that suit any machine: a script for PostgreSQL, Kafka's
/// records, and the object store's folder.
record StoredPlatform(Path folder) {
  private static final String HASH_KEY =
      "--set=waymark.security.hash-key=no-secret-but-the-key-of-the-stored-test-data";
  private static final String NO_EXPIRY = "--set=waymark.aggregator.candidate-lifetime=36500d";
  private static final String BROKERS = "spring.kafka.bootstrap-servers";

  /// Replaces the files with what this build stores for a [Boathouse].
  void store() throws Exception {
    // With these intervals, what is waiting stays in Kafka until it has been copied.
    try (Platform platform =
        Platform.start(
            "storing",
            HASH_KEY,
            NO_EXPIRY,
            "--set=waymark.analytics.build.interval=1h",
            "--set=waymark.aggregator.cleaning-interval=1h")) {
      Boathouse boathouse = Boathouse.fill(platform);
      Platform.deleteRecursively(folder);
      write("boathouse.json", boathouse);
      try (Connection database = Database.connect(platform)) {
        Files.writeString(folder.resolve("postgres.sql"), PostgresDump.of(database));
      }
      copy(
          platform.launched().launcher().dataFolder().server("objects"), folder.resolve("objects"));
      write("kafka.json", KafkaDump.of(platform, () -> boathouse.addWork(platform)));
    }
  }

  Boathouse boathouse() {
    return JsonMapper.shared().readValue(folder.resolve("boathouse.json"), Boathouse.class);
  }

  /// Fills an empty PostgreSQL and Kafka, and starts this build on them.
  Platform start(TestServers servers, Path workspace) throws Exception {
    String script = Files.readString(folder.resolve("postgres.sql"));
    PostgresDump.assertMigrationsAreUnchanged(script);
    Map<String, String> settings = servers.settings();
    try (Connection database =
            DriverManager.getConnection(
                settings.get("spring.datasource.url"),
                settings.get("spring.datasource.username"),
                settings.get("spring.datasource.password"));
        var statement = database.createStatement()) {
      statement.execute(script);
    }
    JsonMapper.shared()
        .readValue(folder.resolve("kafka.json"), KafkaDump.class)
        .loadInto(settings.get(BROKERS));
    copy(folder.resolve("objects"), workspace.resolve("objects"));
    var options =
        new ArrayList<>(
            List.of(
                HASH_KEY,
                NO_EXPIRY,
                "--set=waymark.object-store.folder=" + workspace.resolve("objects")));
    settings.forEach((name, value) -> options.add("--set=" + name + "=" + value));
    return Platform.startIn(new Launcher(workspace), options.toArray(String[]::new));
  }

  private void write(String name, Object value) throws IOException {
    Files.writeString(
        Files.createDirectories(folder).resolve(name),
        JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n");
  }

  private static void copy(Path source, Path target) throws IOException, InterruptedException {
    Commands.run(List.of("cp", "-R", source.toString(), target.toString()));
  }
}
