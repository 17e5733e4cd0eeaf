package dev.waymark.benchmarks.links;

import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Plan;
import dev.waymark.benchmarks.load.Result;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.servers.Endpoint;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/// One durable insert to a transaction, into a table that has nothing but a code and a URL.
final class Pgbench implements Load {
  private static final String URL =
      "'https://www.shop.example/products/outdoor-gear/item-' || %s || '?utm_source=newsletter'";
  private static final Pattern RATE = Pattern.compile("tps = ([\\d.]+)");

  private final Path folder;
  private final String connection;
  private final String password;

  /// Fills the table.
  Pgbench(Path folder, Endpoint postgres, int rows) throws IOException, InterruptedException {
    this.folder = folder;
    connection = "postgresql://waymark@" + postgres.address() + "/postgres";
    password = postgres.password();
    run(
        "psql",
        "--command",
        "create table link as select to_hex(hashint8extended(n, 0)) collate \"C\" as code, %s as url from generate_series(1, %d::bigint) n"
            .formatted(URL.formatted("n"), rows),
        "--command",
        "alter table link add primary key (code)",
        "--command",
        "vacuum analyze link",
        "--command",
        "checkpoint",
        "--set",
        "ON_ERROR_STOP=1");
    Files.writeString(
        folder.resolve("insert.sql"),
        "\\set n random(1, 9000000000000000000)\ninsert into link values (to_hex(:n::bigint), %s);\n"
            .formatted(URL.formatted(":n::bigint")));
  }

  @Override
  public Result apply(Plan plan) throws IOException, InterruptedException {
    Path logs = Files.createTempDirectory(folder, "log");
    String output =
        run(
            "pgbench",
            "--no-vacuum",
            "--protocol=prepared",
            "--file=" + folder.resolve("insert.sql"),
            "--client=" + plan.connections(),
            "--time=" + plan.duration().toSeconds(),
            "--log",
            "--sampling-rate=0.1",
            "--log-prefix=" + logs.resolve("latencies"));
    var latencies = new Histogram(3);
    try (Stream<Path> files = Files.list(logs)) {
      Files.readAllLines(files.findAny().orElseThrow())
          .forEach(line -> latencies.recordValue(1000 * Long.parseLong(line.split(" ", -1)[2])));
    }
    return Result.at(
        Double.parseDouble(RATE.matcher(output).results().findFirst().orElseThrow().group(1)),
        latencies);
  }

  private String run(String... command) throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder(Stream.concat(Stream.of(command), Stream.of(connection)).toList());
    builder.environment().put("PGPASSWORD", password);
    return Commands.run(builder);
  }
}
