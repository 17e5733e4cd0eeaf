package dev.waymark.benchmarks.data;

import dev.waymark.common.typeahead.scoring.Hits;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.search.suggest.FileDictionary;
import org.apache.lucene.search.suggest.Lookup;
import org.apache.lucene.search.suggest.fst.WFSTCompletionLookup;
import org.apache.lucene.store.ByteBuffersDirectory;

/// Lucene's weighted finite-state suggester: the peer in process, and the oracle elsewhere.
public final class LuceneSuggester {
  private final WFSTCompletionLookup lookup =
      new WFSTCompletionLookup(new ByteBuffersDirectory(), "sort", /* exactFirst= */ false);

  private LuceneSuggester() {}

  public static LuceneSuggester of(QueryLog log) throws IOException {
    var lines = new StringBuilder();
    for (int i = 0; i < log.queries().size(); i++) {
      lines.append(log.queries().get(i)).append('\t').append(log.countOf(i)).append('\n');
    }
    var suggester = new LuceneSuggester();
    suggester.lookup.build(new FileDictionary(Reader.of(lines)));
    return suggester;
  }

  public static LuceneSuggester load(Path file) throws IOException {
    var suggester = new LuceneSuggester();
    suggester.lookup.load(new BufferedInputStream(Files.newInputStream(file)));
    return suggester;
  }

  public void save(Path file) throws IOException {
    lookup.store(new BufferedOutputStream(Files.newOutputStream(file)));
  }

  public List<Lookup.LookupResult> lookUp(String prefix) {
    try {
      return lookup.lookup(prefix, /* onlyMorePopular= */ false, Hits.LIMIT);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public List<String> suggest(String prefix) {
    return lookUp(prefix).stream().map(result -> result.key.toString()).toList();
  }

  public boolean suggests(String prefix, String query) {
    return suggest(prefix).contains(query);
  }
}
