package dev.waymark.aggregator.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensusTest {
  @ParameterizedTest
  @CsvSource({"400, 3", "5000, 1000000", "300000, 2", "300000, 1000000"})
  void aCutIsNeverTooHighAndHardlyTooLow(int size, int ranks) {
    var random = new Random(size);
    List<Census.Taker> takers = Stream.generate(Census.Taker::new).limit(4).toList();
    var all = new ArrayList<Standing>();
    for (int i = 0; i < size; i++) {
      int part = random.nextInt(1 + random.nextInt(takers.size()));
      all.add(new Standing(random.nextInt(ranks) * (1L + part), random.nextLong()));
      takers.get(part).add(all.getLast());
    }
    all.sort(Comparator.reverseOrder());
    List<Census> censuses = takers.stream().map(Census.Taker::finish).toList();

    for (int wanted : random.ints(200, 1, size).toArray()) {
      Standing cut = Census.reachedBy(wanted, censuses.stream());
      int place = Collections.binarySearch(all, cut, Comparator.reverseOrder());
      assertThat(place < 0 ? size : place + 1).isBetween(wanted, wanted + size / 250);
    }
  }
}
