package dev.waymark.benchmarks.typeahead;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Peer;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.process.Loopback;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import picocli.CommandLine;

/// Posts the searches of many visitors, who come through a trusted proxy so that each is a client
/// of its own. nginx does nothing with them, and so shows what HTTP alone costs.
@CommandLine.Command(
    name = "searches",
    description = {
      "Accepted searches, beside nginx answering a fixed 202.",
      "Sides: nginx, waymark."
    })
public final class SearchesComparison implements Callable<Integer> {
  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final WorkloadOptions workload = new WorkloadOptions();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<Vocabulary> words = Vocabulary.english();
    if (words.isPresent()) {
      var random = new Random(workload.seed);
      QueryLog log = QueryLog.generate(words.get(), workload.queries, random);
      List<Request> searches =
          Stream.generate(() -> search(log, random)).limit(workload.requests).toList();
      comparison.run(nginx(searches), waymark(searches));
    }
    return 0;
  }

  private static Request search(QueryLog log, RandomGenerator random) {
    String query = log.queries().get(log.drawIndex(random));
    // From the range that RFC 2544 keeps for benchmarks.
    String visitor = "198.18." + random.nextInt(256) + "." + random.nextInt(256);
    return Request.json("POST", "/api/v1/searches", "{\"q\":" + Request.quote(query) + "}")
        .with("X-Forwarded-For", visitor);
  }

  private static Side nginx(List<Request> searches) {
    return new Side(
        "nginx",
        stage -> {
          try (var peer = Peer.nginx(stage.folder(), "", "return 202;")) {
            stage.measure(new HttpLoad(peer.url(), searches.stream()));
          }
        });
  }

  private Side waymark(List<Request> searches) {
    return new Side(
        "waymark",
        stage -> {
          try (var platform =
              waymark.start(stage.folder(), "waymark.gateway.trusted-proxies=" + Loopback.HOST)) {
            stage.measure(new HttpLoad(platform.url(), searches.stream()));
          }
        });
  }
}
