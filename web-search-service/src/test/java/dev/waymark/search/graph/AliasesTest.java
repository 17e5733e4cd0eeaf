package dev.waymark.search.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AliasesTest {
  @Test
  void standInsAgreeWithWalkingFromEachUrl() {
    var random = new Random(1);
    for (int trial = 0; trial < 3000; trial++) {
      int size = 1 + random.nextInt(9);
      int[] next = random.ints(size, Aliases.NONE, size).toArray();
      BitSet content = BitSet.valueOf(new long[] {random.nextLong()});

      assertThat(Aliases.resolve(next, content::get, Comparator.naturalOrder()))
          .isEqualTo(IntStream.range(0, size).map(url -> walk(url, next, content)).toArray());
    }
  }

  private static int walk(int start, int[] next, BitSet content) {
    var way = new ArrayList<Integer>();
    int at = start;
    for (; at != Aliases.NONE && !way.contains(at); at = next[at]) {
      way.add(at);
    }
    Stream<Integer> circle =
        at == Aliases.NONE ? Stream.of() : way.stream().skip(way.indexOf(at)).sorted();
    return Stream.concat(circle, way.reversed().stream())
        .filter(content::get)
        .findFirst()
        .orElse(Aliases.NONE);
  }
}
