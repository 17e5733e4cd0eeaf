package dev.waymark.search.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;

/// Follows redirects and canonical links to the one page that stands for each URL.
///
/// That is the last page with content along the way. Where the way runs in a circle, it is the best
/// such page on the circle. Each URL is visited once.
public final class Aliases {
  /// For a URL that leads to no content, or nowhere.
  public static final int NONE = -1;

  private static final int UNSEEN = -2;
  private static final int ON_PATH = -3;

  private Aliases() {}

  /// For each URL, the one that stands for it.
  ///
  /// @param next for each URL, the one that it names, or [#NONE]
  /// @param order puts the best first
  public static int[] resolve(int[] next, IntPredicate hasContent, Comparator<Integer> order) {
    var standIns = new int[next.length];
    Arrays.fill(standIns, UNSEEN);
    var path = new ArrayList<Integer>();
    for (int start = 0; start < next.length; start++) {
      int at = start;
      for (; at != NONE && standIns[at] == UNSEEN; at = next[at]) {
        standIns[at] = ON_PATH;
        path.add(at);
      }
      int found = at == NONE ? NONE : standIns[at];
      if (found == ON_PATH) {
        found =
            path.subList(path.indexOf(at), path.size()).stream()
                .filter(hasContent::test)
                .min(order)
                .orElse(NONE);
      }
      while (!path.isEmpty()) {
        int url = path.removeLast();
        found = found == NONE && hasContent.test(url) ? url : found;
        standIns[url] = found;
      }
    }
    return standIns;
  }
}
