package dev.waymark.search.indexing;

import static java.util.Objects.requireNonNull;

import dev.waymark.search.graph.Aliases;
import dev.waymark.search.repository.Pages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.function.BinaryOperator;

/// Which of a site's URLs are pages of their own, and which stand for another.
///
/// Beside redirects and canonical links, crawled pages that read the same are one: the one with the
/// shortest URL. The pages that remain are **listed**, and numbered from 0 in the order of their
/// ids.
final class Survey {
  private final long[] ids;

  /// For each URL, the number of its listed page, or [Aliases#NONE].
  private final int[] numbers;

  private final List<Pages.Outline> listed = new ArrayList<>();

  /// @param urls in the order of their ids
  Survey(List<Pages.Outline> urls) {
    ids = urls.stream().mapToLong(Pages.Outline::id).toArray();
    Comparator<Integer> shortest =
        Comparator.<Integer>comparingInt(url -> urls.get(url).urlLength())
            .thenComparing(Comparator.naturalOrder());
    int[] standIns =
        Aliases.resolve(
            urls.stream().mapToInt(url -> indexOf(url.aliasOf())).toArray(),
            url -> urls.get(url).checksum() != 0,
            shortest);
    var originals = new HashMap<Long, Integer>();
    for (int url = 0; url < ids.length; url++) {
      if (standIns[url] == url && !urls.get(url).imported()) {
        originals.merge(urls.get(url).fingerprint(), url, BinaryOperator.minBy(shortest));
      }
    }
    numbers = new int[ids.length];
    for (int url = 0; url < ids.length; url++) {
      int page = standIns[url];
      standIns[url] =
          page == Aliases.NONE || urls.get(page).imported()
              ? page
              : requireNonNull(originals.get(urls.get(page).fingerprint()));
      if (standIns[url] == url) {
        numbers[url] = listed.size();
        listed.add(urls.get(url));
      }
    }
    Arrays.setAll(
        numbers, url -> standIns[url] == Aliases.NONE ? Aliases.NONE : numbers[standIns[url]]);
  }

  private int indexOf(long id) {
    return Math.max(Arrays.binarySearch(ids, id), Aliases.NONE);
  }

  List<Pages.Outline> listed() {
    return listed;
  }

  /// The number of the page that a URL stands for, or [Aliases#NONE].
  int pageFor(long id) {
    int url = indexOf(id);
    return url == Aliases.NONE ? url : numbers[url];
  }

  /// The same, but only if the URL is that page's own.
  int pageAt(long id) {
    int page = pageFor(id);
    return page != Aliases.NONE && listed.get(page).id() == id ? page : Aliases.NONE;
  }
}
