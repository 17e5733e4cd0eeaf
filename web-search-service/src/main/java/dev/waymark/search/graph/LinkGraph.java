package dev.waymark.search.graph;

import org.apache.lucene.util.ArrayUtil;

/// The links between pages that are numbered from 0, at four bytes a link and four a page.
public final class LinkGraph {
  /// Page `p` links to `targets[starts[p]]` and on, up to `starts[p + 1]`.
  final int[] starts;

  final int[] targets;

  private LinkGraph(int[] starts, int[] targets) {
    this.starts = starts;
    this.targets = targets;
  }

  public int pages() {
    return starts.length - 1;
  }

  /// For each page, how many link to it.
  public int[] inlinks() {
    var inlinks = new int[pages()];
    for (int link = 0; link < starts[pages()]; link++) {
      inlinks[targets[link]]++;
    }
    return inlinks;
  }

  /// Takes links in the order of their sources, each once.
  public static final class Builder {
    private final int[] starts;
    private int[] targets = new int[0];
    private int links;

    /// The page whose links are being added.
    private int current;

    public Builder(int pages) {
      starts = new int[pages + 1];
    }

    public void add(int source, int target) {
      if (source < current) {
        throw new IllegalArgumentException(
            "The links of page " + source + " come after those of " + current);
      }
      moveTo(source);
      targets = ArrayUtil.grow(targets, links + 1);
      targets[links++] = target;
    }

    private void moveTo(int page) {
      while (current < page) {
        starts[++current] = links;
      }
    }

    public LinkGraph build() {
      moveTo(starts.length - 1);
      return new LinkGraph(starts, targets);
    }
  }
}
