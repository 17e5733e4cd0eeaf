package dev.waymark.search.indexing;

import dev.waymark.search.graph.LinkGraph;
import dev.waymark.search.graph.PageRank;
import dev.waymark.search.index.Standing;
import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.util.StringHelper;

/// What one pass over a site's links says of each listed page.
final class LinkAnalysis {
  private final double[] pageRanks;
  private final int[] inlinks;

  /// The sum of the hashes of the texts that link to a page, which changes when they do.
  private final long[] anchorSums;

  LinkAnalysis(SiteLinks links) throws IOException {
    int pages = links.survey().listed().size();
    anchorSums = new long[pages];
    var graph = new LinkGraph.Builder(pages);
    var lastSources = new int[pages];
    Arrays.fill(lastSources, -1);
    links.visit((source, target, text) -> {
      anchorSums[target] +=
          text.length == 0
              ? 0
              : StringHelper.murmurhash3_x64_128(text.bytes, text.offset, text.length, 0)[0];
      if (lastSources[target] != source) {
        lastSources[target] = source;
        graph.add(source, target);
      }
    });
    LinkGraph built = graph.build();
    pageRanks = PageRank.of(built);
    inlinks = built.inlinks();
  }

  Standing standingOf(int page) {
    return new Standing((float) pageRanks[page], inlinks[page]);
  }

  long anchorSum(int page) {
    return anchorSums[page];
  }
}
