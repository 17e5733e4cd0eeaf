package dev.waymark.search.ranking;

import static java.util.stream.Collectors.toSet;

import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Contents;
import dev.waymark.search.content.Source;
import dev.waymark.search.index.Index;
import dev.waymark.search.index.IndexEditor;
import dev.waymark.search.index.IndexedPage;
import dev.waymark.search.index.Standing;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import okhttp3.HttpUrl;
import org.apache.lucene.store.ByteBuffersDirectory;

/// An index in memory, of pages as an import would read them.
final class Corpus {
  private final ByteBuffersDirectory directory = new ByteBuffersDirectory();
  private Index index;

  static Source.Document text(String url, String title, String text) {
    return new Source.Document(HttpUrl.get(url), title, text, "", null, null);
  }

  static Corpus of(Source.Document... documents) throws IOException {
    var corpus = new Corpus();
    corpus.change(Set.of(), List.of(documents));
    return corpus;
  }

  /// Makes the next version.
  void change(Set<HttpUrl> deleted, List<Source.Document> added) throws IOException {
    Set<Long> ids = deleted.stream().map(Addresses::idOf).collect(toSet());
    try (var editor = new IndexEditor(directory);
        var contents = new Contents()) {
      editor.retain((id, _) -> !ids.contains(id));
      for (Source.Document document : added) {
        editor.add(
            new IndexedPage(
                Addresses.idOf(document.url()),
                1,
                document.url(),
                contents.read(document),
                Map.of()));
      }
      editor.commit(_ -> new Standing(1, 0));
    }
    index = new Index(directory);
  }

  Search search(String query) throws IOException {
    return new Search(index, query, null);
  }

  List<Result> results(String query, int count) throws IOException {
    Search search = search(query);
    return search.present(search.best(count));
  }

  List<String> titles(String query) throws IOException {
    return results(query, 10).stream().map(Result::title).toList();
  }
}
