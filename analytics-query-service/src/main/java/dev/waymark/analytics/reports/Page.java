package dev.waymark.analytics.reports;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/// Keeps one page of the rows that it is given, in memory that follows the page's end and not their
/// number.
public final class Page implements Consumer<Row> {
  private final Comparator<Row> order;
  private final int offset;
  private final int end;
  private final PriorityQueue<Row> best;
  private int seen;

  public Page(Comparator<Row> order, int offset, int limit) {
    this.order = order;
    this.offset = offset;
    end = offset + limit;
    best = new PriorityQueue<>(order.reversed());
  }

  @Override
  public void accept(Row row) {
    seen++;
    if (best.size() < end) {
      best.add(row);
    } else if (order.compare(row, best.element()) < 0) {
      best.remove();
      best.add(row);
    }
  }

  public List<Row> rows() {
    return best.stream().sorted(order).skip(offset).toList();
  }

  /// On all pages.
  public int rowCount() {
    return seen;
  }
}
