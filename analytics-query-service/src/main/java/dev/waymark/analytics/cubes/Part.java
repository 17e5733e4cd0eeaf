package dev.waymark.analytics.cubes;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/// What one layer adds to a cube, with the sketches of some measures.
public final class Part {
  private final List<Cell> cells;
  private final Map<Measure, Sketches> sketches;

  Part(List<Cell> cells, Map<Measure, Sketches> sketches) {
    this.cells = cells;
    this.sketches = sketches;
  }

  public int rows() {
    return cells.size();
  }

  public List<String> keyOf(int row) {
    return cells.get(row).key();
  }

  public void addTo(Tally tally, int row) {
    tally.add(cells.get(row));
    sketches.forEach((measure, column) -> {
      ByteBuffer sketch = column.of(row);
      if (sketch != null) {
        tally.merge(measure, sketch);
      }
    });
  }
}
