package dev.waymark.search.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Datasets;
import dev.waymark.search.content.Source;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import okhttp3.HttpUrl;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.QueryBuilder;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/// The CACM collection: 3,204 abstracts, and 52 topics that its authors judged.
class CacmTest {
  private static final Pattern CITATIONS_AND_STAMP =
      Pattern.compile("(?m)^(?:\\d+\\t\\d+\\t\\d+|CA\\d{6} .*)$");
  private static final Pattern TOPIC = Pattern.compile("(?s)<DOCNO> (\\d+) </DOCNO>(.*?)</DOC>");
  private static final int DEPTH = 1000;

  @Test
  void theRankingBeatsStemmedBm25OnBothHalvesOfTheTopics() throws IOException {
    SortedMap<String, String> abstracts = abstracts();
    Corpus corpus =
        Corpus.of(
            abstracts.entrySet().stream()
                .map(page ->
                    new Source.Document(
                        HttpUrl.get("https://cacm.example/" + page.getKey()),
                        "",
                        "",
                        page.getValue(),
                        null,
                        null))
                .toArray(Source.Document[]::new));
    double[] ours =
        precisions(query ->
            corpus.results(query, DEPTH).stream()
                .map(result -> HttpUrl.get(result.url()).pathSegments().getLast())
                .toList());
    double[] peers = precisions(plainBm25(abstracts));

    IO.println(
        "CACM, mean average precision of all topics, the tuning half and the other: %.4f %.4f %.4f; BM25: %.4f %.4f %.4f"
            .formatted(
                mean(ours, 0, 1),
                mean(ours, 0, 2),
                mean(ours, 1, 2),
                mean(peers, 0, 1),
                mean(peers, 0, 2),
                mean(peers, 1, 2)));
    assertThat(ours).hasSize(52);
    assertThat(mean(ours, 0, 1)).isGreaterThanOrEqualTo(0.40);
    assertThat(mean(ours, 0, 2)).isGreaterThan(mean(peers, 0, 2));
    assertThat(mean(ours, 1, 2)).isGreaterThan(mean(peers, 1, 2));
  }

  static double mean(double[] values, int first, int step) {
    return IntStream.iterate(first, index -> index < values.length, index -> index + step)
        .mapToDouble(index -> values[index])
        .average()
        .orElseThrow();
  }

  /// By id, without the citations and the entry stamp.
  static SortedMap<String, String> abstracts() throws IOException {
    var abstracts = new TreeMap<String, String>();
    try (var tar =
        new TarArchiveInputStream(
            new GZIPInputStream(Files.newInputStream(Datasets.file("cacm/cacm.tar.gz"))))) {
      for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Matcher name = Pattern.compile("(?:.*/)?(CACM-\\d+)\\.html").matcher(entry.getName());
        if (name.matches()) {
          abstracts.put(
              name.group(1),
              CITATIONS_AND_STAMP.matcher(new String(tar.readAllBytes(), UTF_8)).replaceAll(""));
        }
      }
    }
    return abstracts;
  }

  /// Each judged topic's average precision, in their order. Topics are prose, so their quotes and
  /// hyphens are no operators.
  static double[] precisions(IOFunction<String, List<String>> engine) throws IOException {
    Map<String, Set<String>> relevant =
        Files.readAllLines(Datasets.file("cacm/qrels.cacm.txt")).stream()
            .map(line -> line.split("\\s+", -1))
            .collect(
                groupingBy(
                    line -> line[0],
                    Collectors.mapping(
                        line ->
                            "CACM-%04d"
                                .formatted(Integer.parseInt(line[2].substring("CACM-".length()))),
                        toSet())));
    var precisions = DoubleStream.builder();
    for (Matcher topic = TOPIC.matcher(Files.readString(Datasets.file("cacm/topics.cacm.txt")));
        topic.find(); ) {
      Set<String> wanted = relevant.get(topic.group(1));
      if (wanted != null) {
        List<String> ranked = engine.apply(topic.group(2).replaceAll("[\"-]", " "));
        int[] places =
            IntStream.range(0, ranked.size())
                .filter(place -> wanted.contains(ranked.get(place)))
                .toArray();
        precisions.add(
            IntStream.range(0, places.length)
                    .mapToDouble(found -> (found + 1.0) / (places[found] + 1))
                    .sum()
                / wanted.size());
      }
    }
    return precisions.build().toArray();
  }

  private static IOFunction<String, List<String>> plainBm25(SortedMap<String, String> abstracts)
      throws IOException {
    var analyzer = new EnglishAnalyzer();
    var directory = new ByteBuffersDirectory();
    try (var writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
      for (String html : abstracts.values()) {
        writer.addDocument(
            List.of(new TextField("text", new StringReader(Jsoup.parse(html).text()))));
      }
    }
    var searcher = new IndexSearcher(DirectoryReader.open(directory));
    List<String> ids = List.copyOf(abstracts.keySet());
    return query ->
        Stream.of(
                searcher.search(new QueryBuilder(analyzer).createBooleanQuery("text", query), DEPTH)
                    .scoreDocs)
            .map(hit -> ids.get(hit.doc))
            .toList();
  }
}
