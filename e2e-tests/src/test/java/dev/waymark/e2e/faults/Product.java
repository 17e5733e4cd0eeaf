package dev.waymark.e2e.faults;

import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/// One way to store something in Waymark and read it back. An item's versions count from 1.
interface Product {

  String SHOP = "https://shop.example/";

  /// All five products, and keys.
  static List<Product> allOn(Client admin, WebServer web) {
    Function<String, OwnSite> site = name -> OwnSite.create(admin, name);
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    return List.of(
        new Queries(admin, site.apply("queries"), today),
        new Searches(new Queries(admin, site.apply("searches"), today)),
        new Documents(admin, site.apply("documents")),
        new Crawls(admin, site.apply("crawls"), web),
        new Businesses(admin, site.apply("businesses"), new ConcurrentHashMap<>()),
        new Links(admin, site.apply("links")),
        new Visits(admin, site.apply("visits")),
        new CollectedEvents(new Events(admin, site.apply("collected"))),
        new ImportedEvents(
            new Events(admin, site.apply("imported")), Instant.now().minus(Duration.ofDays(1))),
        new Keys(admin, new ConcurrentHashMap<>()));
  }

  /// How long the contract lets a write take to show.
  Duration freshness();

  /// Whether the contract lets this write be sent again when its outcome is unknown.
  default boolean isRepeatable(int version) {
    return !mayDrop(version);
  }

  /// Whether the contract lets this write be dropped though it was acknowledged. It must still
  /// never count twice.
  default boolean mayDrop(int version) {
    return false;
  }

  /// Whether a write shows soon enough to tell when a fault is over.
  default boolean isQuick() {
    return true;
  }

  /// Throws a [Refusal] unless it is acknowledged.
  void write(int item, int version);

  /// Is always repeatable.
  void delete(int item);

  /// What [#read] gives for a version.
  default String valueOf(int version) {
    return "v" + version;
  }

  /// Gives [History#NOTHING] for an item that is absent.
  String read(int item);

  /// Has what was written show sooner, where there is a way.
  default void hurry() {}

  default String name() {
    return getClass().getSimpleName();
  }
}
