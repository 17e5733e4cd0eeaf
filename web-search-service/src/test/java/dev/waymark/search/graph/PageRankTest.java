package dev.waymark.search.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.waymark.common.testing.Datasets;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageRankTest {
  @ParameterizedTest
  @CsvSource({
    "dir-input.txt, dir-output.txt, 14",
    "example-directed-input.txt, example-directed-PR.txt, 2"
  })
  void ranksMatchThoseOfGraphalytics(String input, String output, int rounds) throws IOException {
    List<String[]> expected = rows(output);
    List<String> vertices = expected.stream().map(row -> row[0]).toList();
    var links = new LinkGraph.Builder(vertices.size());
    for (String[] row : rows(input)) {
      Stream.of(row)
          .skip(1)
          .forEach(target -> links.add(vertices.indexOf(row[0]), vertices.indexOf(target)));
    }

    double[] ranks = PageRank.after(links.build(), rounds);

    for (int vertex = 0; vertex < vertices.size(); vertex++) {
      // The benchmark's own tolerance.
      assertThat(ranks[vertex] / vertices.size())
          .isCloseTo(Double.parseDouble(expected.get(vertex)[1]), Percentage.withPercentage(0.01));
    }
  }

  private static List<String[]> rows(String file) throws IOException {
    return Files.readAllLines(Datasets.file("ldbc-pagerank/" + file)).stream()
        .filter(line -> !line.isBlank())
        .map(line -> line.strip().split(" ", -1))
        .toList();
  }

  @Test
  void settledRanksSolveTheDefinition() {
    var random = new Random(1);
    for (int pages = 0; pages < 60; pages++) {
      var linked = new boolean[pages][pages];
      var degrees = new int[pages];
      var links = new LinkGraph.Builder(pages);
      for (int source = 0; source < pages; source++) {
        for (int target = 0; target < pages; target++) {
          linked[source][target] = random.nextInt(pages) < 2;
          if (linked[source][target]) {
            links.add(source, target);
            degrees[source]++;
          }
        }
      }

      double[] ranks = PageRank.of(links.build());

      assertThat(Arrays.stream(ranks).sum()).isCloseTo(pages, within(1e-9));
      for (int target = 0; target < pages; target++) {
        double received = 0;
        for (int source = 0; source < pages; source++) {
          received +=
              degrees[source] == 0
                  ? ranks[source] / pages
                  : linked[source][target] ? ranks[source] / degrees[source] : 0;
        }
        assertThat(ranks[target]).isCloseTo(0.15 + 0.85 * received, within(1e-3));
      }
    }
  }
}
