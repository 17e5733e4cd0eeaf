package dev.waymark.launcher.up;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.StoredSecrets;
import dev.waymark.launcher.servers.MemoryBudget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// What the launcher tells the services: secrets, and where they and the servers are.
final class ServiceSettings {
  static final String LOGGING_FILE = "logback.xml";
  private static final String ADMIN_KEY = "waymark.security.admin-key";

  private final DataFolder folder;
  private final Overrides overrides;
  private final String adminKey;
  private final String adminKeySource;
  private final Map<String, String> shared = new HashMap<>();

  ServiceSettings(
      DataFolder folder,
      Overrides overrides,
      List<ServiceInstance> instances,
      Map<String, String> serverSettings)
      throws IOException {
    this.folder = folder;
    this.overrides = overrides;
    Optional<String> givenKey =
        overrides
            .get(ADMIN_KEY)
            .or(() -> overrides.get("WAYMARK_ADMIN_KEY").filter(key -> !key.isBlank()));
    adminKey =
        givenKey.isPresent()
            ? givenKey.get()
            : StoredSecrets.permanent(folder.adminKey(), "delete it to have a new key made");
    adminKeySource =
        givenKey.isPresent() ? "WAYMARK_ADMIN_KEY, or " + ADMIN_KEY : folder.adminKey().toString();
    shared.putAll(serverSettings);
    shared.put(ADMIN_KEY, adminKey);
    shared.put(
        "waymark.security.identity-secret",
        StoredSecrets.replaceable(folder.secret("identity-secret")));
    shared.put(
        "waymark.security.hash-key",
        StoredSecrets.permanent(
            folder.secret("hash-key"),
            "delete it, after which known URLs get new codes and known clients count as new"));
    shared.put(
        "waymark.aggregator.store-memory",
        MemoryBudget.ofThisMachine().aggregatorStoreBytes() + "B");
    shared.put("waymark.cache.local-size", MemoryBudget.ofThisMachine().localCacheBytes() + "B");
    shared.put("waymark.analytics.duckdb.memory", MemoryBudget.ofThisMachine().duckDbBytes() + "B");
    shared.put(
        "waymark.object-store.folder",
        PrivateFiles.createFolder(folder.server("objects")).toString());
    shared.put("logging.config", "file:" + LOGGING_FILE);
    // Kafka's clients would register the same JMX names from every service of a shared JVM.
    shared.put("spring.kafka.properties.metric.reporters", "");
    for (ServiceInstance instance : instances) {
      shared.merge(
          "waymark.services." + instance.service().module(),
          instance.address().url().toString(),
          (first, second) -> first + "," + second);
    }
  }

  String adminKey() {
    return adminKey;
  }

  /// Where its owner finds the admin key.
  String adminKeySource() {
    return adminKeySource;
  }

  /// Writes an instance's settings to a private file, which keeps secrets off its command line.
  void write(ServiceInstance instance) throws IOException {
    Map<String, String> settings = new HashMap<>(shared);
    settings.put("server.address", instance.address().host().getHostAddress());
    settings.put("server.port", Integer.toString(instance.address().port()));
    settings.put("management.server.address", instance.management().host().getHostAddress());
    settings.put("management.server.port", Integer.toString(instance.management().port()));
    settings.put("waymark.instance", instance.name());
    settings.put(
        "waymark.data-dir", PrivateFiles.createFolder(folder.service(instance.name())).toString());
    // Relative, since Logback gives meaning to brackets in a path.
    Path log = ServiceLog.of(folder, instance.name()).file();
    settings.put("logging.file.name", folder.run().relativize(log).toString());
    if (instance.service() == Service.TRIE_SHARD) {
      settings.put("waymark.shard.advertised-url", instance.address().url().toString());
    }
    PrivateFiles.write(
        folder.run().resolve(instance.settingsFileName()), overrides.applyTo(settings));
  }
}
