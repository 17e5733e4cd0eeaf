package dev.waymark.e2e.faults;

import java.time.Duration;

interface EventProduct extends Product {

  Events events();

  @Override
  default Duration freshness() {
    return Duration.ofMinutes(1);
  }

  @Override
  default void delete(int item) {
    Refusal.unless(
        () -> events().admin().delete(events().site().at("/api/v1/analytics/clients/item" + item)),
        202);
  }

  @Override
  default String read(int item) {
    return events().read(item);
  }

  @Override
  default void hurry() {
    Refusal.unless(
        () -> events().admin().post(events().site().at("/api/v1/analytics/refresh"), ""), 204);
  }
}
