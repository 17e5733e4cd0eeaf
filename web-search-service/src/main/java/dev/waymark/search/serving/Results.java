package dev.waymark.search.serving;

import dev.waymark.search.index.Index;
import dev.waymark.search.ranking.Result;
import dev.waymark.search.ranking.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// One page of an answer: the pins, then the rest.
record Results(int total, boolean totalIsExact, @Nullable String didYouMean, List<Result> results) {
  static Results of(Snapshot snapshot, SearchRequest request) throws IOException {
    List<Pin.Link> pins = snapshot.pinsFor(request.text());
    Index index = snapshot.index();
    Search search = index == null ? null : new Search(index, request.text(), request.language());
    var results = new ArrayList<Result>();
    var pinnedMatches = new HashSet<Integer>();
    for (Pin.Link pin : pins) {
      var page = new Result(pin.url(), pin.title(), "", List.of(), null, true);
      OptionalInt document = snapshot.documentAt(HttpUrl.get(pin.url()));
      if (search != null && document.isPresent()) {
        Result indexed = search.present(List.of(document.getAsInt())).getFirst();
        page =
            new Result(
                pin.url(),
                pin.title(),
                indexed.snippet(),
                indexed.highlights(),
                indexed.attributes(),
                true);
        if (search.matches(document.getAsInt())) {
          pinnedMatches.add(document.getAsInt());
        }
      }
      results.add(page);
    }
    int end = request.offset() + request.size();
    results =
        new ArrayList<>(
            results.subList(Math.min(request.offset(), pins.size()), Math.min(end, pins.size())));
    if (search == null) {
      return new Results(pins.size(), /* totalIsExact= */ true, null, results);
    }
    results.addAll(
        search.present(
            search.best(request.size() == 0 ? 0 : end).stream()
                .filter(document -> !pinnedMatches.contains(document))
                .skip(Math.max(0, request.offset() - pins.size()))
                .limit(request.size() - results.size())
                .toList()));
    Search.Total total = search.total();
    return new Results(
        total.pages() - pinnedMatches.size() + pins.size(),
        total.isExact(),
        search.correction(),
        results);
  }
}
