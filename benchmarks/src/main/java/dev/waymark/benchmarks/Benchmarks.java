package dev.waymark.benchmarks;

import dev.waymark.benchmarks.analytics.RefreshBenchmark;
import dev.waymark.benchmarks.analytics.ReportsComparison;
import dev.waymark.benchmarks.footprint.FootprintBenchmark;
import dev.waymark.benchmarks.links.CreationsComparison;
import dev.waymark.benchmarks.links.RedirectsComparison;
import dev.waymark.benchmarks.nearby.CellsComparison;
import dev.waymark.benchmarks.nearby.NearbyComparison;
import dev.waymark.benchmarks.nearby.NearbyScale;
import dev.waymark.benchmarks.overload.OverloadBenchmark;
import dev.waymark.benchmarks.search.CrawlComparison;
import dev.waymark.benchmarks.search.PageRankScale;
import dev.waymark.benchmarks.search.SiteSearchComparison;
import dev.waymark.benchmarks.survey.Survey;
import dev.waymark.benchmarks.trie.TrieComparison;
import dev.waymark.benchmarks.typeahead.ScaleBenchmark;
import dev.waymark.benchmarks.typeahead.SearchesComparison;
import dev.waymark.benchmarks.typeahead.SuggestComparison;
import picocli.CommandLine;

/// What `benchmarks/run` starts.
@CommandLine.Command(
    name = "benchmarks/run",
    description =
        "Measures Waymark. A comparison has its peer in the same run and on the same core.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    showDefaultValues = true,
    subcommands = {
      TrieComparison.class,
      SuggestComparison.class,
      SearchesComparison.class,
      ScaleBenchmark.class,
      SiteSearchComparison.class,
      CrawlComparison.class,
      PageRankScale.class,
      RedirectsComparison.class,
      CreationsComparison.class,
      CellsComparison.class,
      NearbyComparison.class,
      NearbyScale.class,
      ReportsComparison.class,
      RefreshBenchmark.class,
      OverloadBenchmark.class,
      Survey.class,
      FootprintBenchmark.class
    })
public final class Benchmarks {
  private Benchmarks() {}

  static void main(String[] arguments) {
    System.exit(new CommandLine(new Benchmarks()).execute(arguments));
  }
}
