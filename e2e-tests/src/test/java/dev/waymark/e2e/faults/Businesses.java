package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.util.Map;

/// Each lies in a place of its own, and neighbours share cells.
record Businesses(Client admin, OwnSite site, Map<Integer, Long> ids) implements Product {

  @Override
  public Duration freshness() {
    return Duration.ofSeconds(2);
  }

  @Override
  public boolean isRepeatable(int version) {
    return version > 1;
  }

  @Override
  public void write(int item, int version) {
    Map<String, ?> business =
        Map.of("name", valueOf(version), "latitude", latitudeOf(item), "longitude", 13.4);
    if (version == 1) {
      ids.put(
          item,
          Refusal.unless(() -> admin.post(site.at("/api/v1/business/add"), business), 201)
              .json()
              .required("id")
              .asLong());
    } else {
      Refusal.unless(
          () -> admin.put(site.at("/api/v1/business/update/" + ids.get(item)), business), 200);
    }
  }

  @Override
  public void delete(int item) {
    Refusal.unless(() -> admin.delete(site.at("/api/v1/business/" + ids.get(item))), 204, 404);
  }

  @Override
  public String read(int item) {
    String search =
        "/api/v1/business/search?radius=0.05&longitude=13.4&latitude=" + latitudeOf(item);
    return History.oneOf(
        Refusal.unless(() -> admin.get(site.at(search)), 200).json().findValuesAsString("name"));
  }

  private static double latitudeOf(int item) {
    return 10 + item / 1000.0;
  }
}
