package dev.waymark.launcher.up;

import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.terminal.CommandException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/// The user's settings, which win over the launcher's: `--set` first, then the environment. Names
/// match as loosely as in Spring, so `SERVER_PORT` is `server.port`.
final class Overrides {
  /// These differ between instances, so one value for all could only make them collide.
  private static final List<String> PER_INSTANCE =
      List.of(
          "management.server.port",
          "waymark.instance",
          "waymark.data-dir",
          "waymark.shard.advertised-url");

  /// These are meant for the gateway alone.
  private static final List<String> GATEWAY_ONLY = List.of("server.address", "server.port");

  private final Map<String, String> set;
  private final Map<String, String> environment;

  Overrides(Map<String, String> set, Map<String, String> environment) {
    this.set = set;
    this.environment = environment;
    for (String name : PER_INSTANCE) {
      if (get(name).isPresent()) {
        throw new CommandException(
            "%s cannot be given with --set or in the environment: each part gets its own."
                .formatted(name));
      }
    }
  }

  Optional<String> get(String name) {
    return Stream.concat(set.entrySet().stream(), environment.entrySet().stream())
        .filter(entry -> sameName(entry.getKey(), name))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /// Whether the user has a server of this kind, so that the launcher need not start one.
  boolean locates(ServerKind kind) {
    return kind.addressSettings().stream()
        .anyMatch(name -> get(name).or(() -> get(name + "[0]")).isPresent());
  }

  /// What the user keeps outside the data folder, though the data depends on it. Redis and
  /// ZooKeeper hold nothing that lasts.
  List<String> externalState() {
    List<String> external = new ArrayList<>();
    if (locates(ServerKind.POSTGRES)) {
      external.add("PostgreSQL");
    }
    if (locates(ServerKind.KAFKA)) {
      external.add("Kafka");
    }
    if (get("waymark.object-store.s3.bucket")
        .or(() -> get("waymark.object-store.folder"))
        .isPresent()) {
      external.add("the object store");
    }
    if (get("waymark.security.hash-key").isPresent()) {
      external.add("the hash key");
    }
    return external;
  }

  /// The launcher's settings for a service, with those of `--set` in their place.
  Map<String, String> applyTo(Map<String, String> supplied) {
    Map<String, String> settings = new TreeMap<>(supplied);
    set.forEach((name, value) -> {
      if (!isAmong(GATEWAY_ONLY, name)) {
        settings.keySet().removeIf(other -> sameName(other, name));
        settings.put(name, value);
      }
    });
    return settings;
  }

  /// Spring ranks the environment above a settings file, so a variable that must lose is withheld.
  boolean withholds(String variable) {
    return isAmong(GATEWAY_ONLY, variable) || isAmong(set.keySet(), variable);
  }

  private static boolean isAmong(Collection<String> names, String name) {
    return names.stream().anyMatch(other -> sameName(other, name));
  }

  private static boolean sameName(String one, String other) {
    return one.replaceAll("\\P{Alnum}", "").equalsIgnoreCase(other.replaceAll("\\P{Alnum}", ""));
  }
}
