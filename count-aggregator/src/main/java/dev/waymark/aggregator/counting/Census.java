package dev.waymark.aggregator.counting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/// Says for any [Standing] how many of a set of queries are at least that high, in a few kilobytes.
/// It never says too many, and falls short by under 0.4% of the set.
///
/// It is a list of marks, highest first. Each stands for some queries that no other does, and is
/// the lowest of them. Neighbours can be joined into the lower one, and the censuses of several
/// sets are merged by sorting their marks together.
record Census(List<Mark> marks) {
  static final Census NONE = new Census(List.of());

  private static final int MAX_MARKS = 512;

  record Mark(Standing lowest, long count) {
    static final Comparator<Mark> HIGHEST_FIRST = Comparator.comparing(Mark::lowest).reversed();
  }

  /// A standing that at least `wanted` of all the queries reach; the highest that is known to.
  static Standing reachedBy(long wanted, Stream<Census> parts) {
    long counted = 0;
    for (Mark mark :
        parts.flatMap(part -> part.marks.stream()).sorted(Mark.HIGHEST_FIRST).toList()) {
      counted += mark.count();
      if (counted >= wanted) {
        return mark.lowest();
      }
    }
    return Standing.LOWEST;
  }

  /// Takes a census in one pass, by a cascade of buffers: a full one is sorted, and passes its
  /// marks to the next, joined in pairs. Each level can miss 1/8192 of the set, and 100 million
  /// queries make 15 levels, which take about 4 MB.
  static final class Taker {
    private static final int BUFFER_SIZE = 8192;

    private final List<List<Mark>> levels = new ArrayList<>();
    private long size;

    void add(Standing standing) {
      size++;
      add(0, new Mark(standing, 1));
    }

    private void add(int level, Mark mark) {
      if (level == levels.size()) {
        levels.add(new ArrayList<>());
      }
      List<Mark> buffer = levels.get(level);
      buffer.add(mark);
      if (buffer.size() == BUFFER_SIZE) {
        join(buffer.stream(), 2L << level).forEach(pair -> add(level + 1, pair));
        buffer.clear();
      }
    }

    Census finish() {
      return new Census(join(levels.stream().flatMap(List::stream), Math.ceilDiv(size, MAX_MARKS)));
    }

    /// Joins neighbours until each stands for at least `step` queries, and drops a smaller rest.
    private static List<Mark> join(Stream<Mark> marks, long step) {
      var joined = new ArrayList<Mark>();
      long count = 0;
      for (Mark mark : marks.sorted(Mark.HIGHEST_FIRST).toList()) {
        count += mark.count();
        if (count >= step) {
          joined.add(new Mark(mark.lowest(), count));
          count = 0;
        }
      }
      return joined;
    }
  }
}
