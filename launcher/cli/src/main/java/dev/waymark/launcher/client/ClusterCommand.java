package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/// Prints the shard nodes with their load, or the buckets with their replicas' lag.
@Command(
    name = "cluster",
    description =
        "Shows the shard nodes of typeahead, with their load and lag. Needs an admin key.")
public final class ClusterCommand implements Callable<Integer> {

  private static final double MEGABYTE = 1e6;

  @Option(names = "--replicas", description = "Lists every replica of every bucket: the map.")
  boolean replicas;

  @Option(names = "--json", description = "Prints the nodes and the map as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    JsonNode cluster = connection.connect().get("/api/v1/cluster", Map.of());
    if (json) {
      Terminal.print(cluster);
    } else {
      (replicas ? replicaTable(cluster) : nodeTable(cluster)).print();
    }
    return 0;
  }

  private static Table nodeTable(JsonNode cluster) {
    Map<String, List<JsonNode>> replicasByNode =
        cluster
            .path("buckets")
            .valueStream()
            .flatMap(bucket -> bucket.path("replicas").valueStream())
            .collect(Collectors.groupingBy(replica -> replica.path("node").asString()));
    var table =
        new Table(
            "NODE", "STATE", "ZONE", "CAPACITY", "BUCKETS", "MB", "READS/S", "x SHARE", "LAG");
    for (JsonNode node : cluster.path("nodes")) {
      List<JsonNode> held = replicasByNode.getOrDefault(node.path("name").asString(), List.of());
      table.add(
          node.path("name").asString(),
          node.path("state").asString() + (node.path("leader").asBoolean() ? ", leader" : ""),
          node.path("zone").asString("-"),
          node.path("capacity").decimalValue().stripTrailingZeros().toPlainString(),
          Integer.toString(held.size()),
          cell("%.1f", values(held, "bytes").map(bytes -> bytes / MEGABYTE).reduce(Double::sum)),
          cell("%.0f", value(node, "readsPerSecond")),
          cell("%.2f", value(node, "timesShare")),
          cell("%.1f s", values(held, "lagSeconds").max()));
    }
    return table;
  }

  private static Table replicaTable(JsonNode cluster) {
    var table =
        new Table("BUCKET", "READS/S", "NODE", "STATE", "SHARE", "MB", "LAG", "RECORDS BEHIND");
    for (JsonNode bucket : cluster.path("buckets")) {
      for (JsonNode replica : bucket.path("replicas")) {
        table.add(
            bucket.path("bucket").asString(),
            cell("%.1f", value(bucket, "readsPerSecond")),
            replica.path("node").asString(),
            replica.path("state").asString(),
            cell("%.2f", value(replica, "share")),
            cell("%.1f", value(replica, "bytes").stream().map(bytes -> bytes / MEGABYTE).findAny()),
            cell("%.1f s", value(replica, "lagSeconds")),
            cell("%.0f", value(replica, "lagRecords")));
      }
    }
    return table;
  }

  private static OptionalDouble value(JsonNode item, String field) {
    return item.path(field).doubleValueOpt();
  }

  private static DoubleStream values(List<JsonNode> items, String field) {
    return items.stream().flatMapToDouble(item -> value(item, field).stream());
  }

  /// An unreachable node has no figures.
  private static String cell(String format, OptionalDouble value) {
    return value.isPresent() ? String.format(Locale.ROOT, format, value.getAsDouble()) : "-";
  }
}
