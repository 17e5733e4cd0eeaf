package dev.waymark.e2e.faults;

import java.time.Duration;
import java.util.Map;

/// An item is a query. Its first version imports it, and each later one is a search for it. All are
/// by one client, so those that arrive after a deletion do not bring it back.
record Searches(Queries queries) implements Product {

  @Override
  public Duration freshness() {
    return queries.freshness();
  }

  @Override
  public boolean mayDrop(int version) {
    return version > 1;
  }

  @Override
  public void write(int item, int version) {
    if (version == 1) {
      queries.add(item, 1);
    } else {
      Map<String, String> search = Map.of("q", Queries.textOf(item), "clientId", "the one");
      Refusal.unless(
          () -> queries.admin().post(queries.site().at("/api/v1/searches"), search), 202);
    }
  }

  @Override
  public void delete(int item) {
    queries.delete(item);
  }

  /// Rounding up undoes a day's decay of so small a score.
  @Override
  public String read(int item) {
    return History.oneOf(
        queries.scoresOf(item).map(score -> valueOf((int) Math.ceil(score - 1e-6))).toList());
  }
}
