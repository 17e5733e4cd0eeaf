package dev.waymark.launcher.up;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.waymark.launcher.terminal.CommandException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The services of the platform. The gateway is first, and is the first to stop.
public enum Service {
  GATEWAY("gateway", 1),
  ACCOUNT("account-service", 1),
  TYPEAHEAD("typeahead-service", 1),
  TRIE_SHARD("trie-shard-service", 2),
  COUNT_AGGREGATOR("count-aggregator", 1),
  WEB_SEARCH("web-search-service", 1),
  BUSINESS("business-service", 1),
  GEO_SEARCH("geo-search-service", 1),
  SHORTENER("shortener-service", 1),
  ANALYTICS("analytics-query-service", 1);

  /// The module of the `waymark` command.
  public static final String LAUNCHER = "launcher/cli";

  private final String module;
  private final int instances;

  Service(String module, int instances) {
    this.module = module;
    this.instances = instances;
  }

  /// Reads a list of modules that the rest can start without.
  static Set<Service> optionalAmong(String modules) {
    Map<String, Service> optional =
        EnumSet.range(WEB_SEARCH, ANALYTICS).stream()
            .collect(toMap(Service::module, service -> service));
    return Stream.of(modules.split(",", -1))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .map(name ->
            Optional.ofNullable(optional.get(name))
                .orElseThrow(() ->
                    new CommandException(
                        "waymark.launcher.without takes any of %s, not '%s'."
                            .formatted(new TreeSet<>(optional.keySet()), name))))
        .collect(toSet());
  }

  /// Every module that is a program.
  public static List<String> modulesWithLauncher() {
    return Stream.concat(Stream.of(LAUNCHER), Stream.of(values()).map(Service::module)).toList();
  }

  String module() {
    return module;
  }

  String jarName() {
    return module + ".jar";
  }

  List<String> instanceNames() {
    return instances == 1
        ? List.of(module)
        : IntStream.rangeClosed(1, instances).mapToObj(number -> module + "-" + number).toList();
  }
}
