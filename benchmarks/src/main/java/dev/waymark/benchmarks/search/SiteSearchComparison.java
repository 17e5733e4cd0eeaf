package dev.waymark.benchmarks.search;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.comparison.Stage;
import dev.waymark.benchmarks.servers.KeptData;
import dev.waymark.benchmarks.servers.Peer;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/// Gives each side the same pages, checks its answers, and sends it queries drawn from those pages.
@CommandLine.Command(
    name = "site-search",
    description = {
      "Searches with snippets through the gateway, uncached, beside OpenSearch's match query.",
      "Sides: opensearch, opensearch-doc-values, opensearch-highlights, waymark."
    })
public final class SiteSearchComparison implements Callable<Integer> {
  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(
      names = "--pages",
      description =
          "Up to 1,100 are from postgresql-doc-15, and up to 10,000 from openjdk-17-doc. More are generated.")
  private int pages = 1_000;

  @CommandLine.Option(names = "--queries", description = "How many distinct queries there are.")
  private int queryCount = 10_000;

  @CommandLine.Option(names = "--checks", description = "How many queries to check.")
  private int checks = 100;

  @CommandLine.Option(
      names = "--load-only",
      description = "Only loads the pages. They stay in benchmarks/target for later runs.")
  private boolean loadOnly;

  private record Work(Corpus corpus, List<Corpus.Query> queries) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<Corpus> corpus = Corpus.of(pages);
    if (corpus.isPresent()) {
      compare(corpus.get());
    }
    return 0;
  }

  private void compare(Corpus corpus) throws IOException, InterruptedException {
    var peers =
        new KeptData("pages-opensearch-" + pages, folder -> OpenSearchPages.load(folder, corpus));
    var own =
        new KeptData(
            "pages-waymark-" + pages, folder -> WaymarkPages.load(waymark, folder, corpus));
    if (loadOnly) {
      peers.make();
      own.make();
      return;
    }
    var work = new Work(corpus, corpus.queries(queryCount, new Random(1)));
    IO.println(
        "%,d pages (%s); %,d distinct queries"
            .formatted(pages, corpus.source(), work.queries().size()));
    comparison.run(
        openSearch("opensearch", OpenSearchPages.PLAIN, peers, work),
        openSearch("opensearch-doc-values", OpenSearchPages.DOC_VALUES, peers, work),
        openSearch("opensearch-highlights", OpenSearchPages.HIGHLIGHTS, peers, work),
        waymark(own, work));
  }

  private Side openSearch(String name, OpenSearchPages way, KeptData data, Work work) {
    return new Side(
        name,
        stage -> {
          data.copyTo(stage.folder());
          try (var peer = Peer.openSearch(stage.folder())) {
            measure(way.engine(peer.url()), work, stage);
          }
        });
  }

  private Side waymark(KeptData data, Work work) {
    return new Side(
        "waymark",
        stage -> {
          data.copyTo(stage.folder());
          try (var platform = waymark.start(stage.folder(), "waymark.search.result-cache=0B")) {
            measure(WaymarkPages.engine(platform.url()), work, stage);
            stage.prepare(() -> WaymarkPages.timeOneMorePage(platform, stage.folder(), pages));
          }
        });
  }

  private void measure(Engine engine, Work work, Stage stage)
      throws IOException, InterruptedException {
    List<Corpus.Query> sample = work.queries().stream().limit(checks).toList();
    stage.prepare(() -> AnswerCheck.run(engine, work.corpus(), sample));
    stage.measure(engine.load(work.queries()));
  }
}
