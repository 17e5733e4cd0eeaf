package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// What goes on while each server is away, and what gets 503, as the manual's table says.
@Outages
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OutageTableTest {

  /// An item that every product has, and whose reads are cached.
  private static final int KEPT = 50_000;

  private final AtomicInteger nextItem = new AtomicInteger(KEPT + 1);
  private final Map<String, Product> products = new TreeMap<>();
  private Platform platform;

  @BeforeAll
  void fill(Platform running) {
    platform = running;
    Client admin = platform.admin();
    OwnSite site = OwnSite.create(admin, "outage-table");
    Stream.of(
            new Queries(admin, site, LocalDate.now(ZoneOffset.UTC)),
            new Documents(admin, site),
            new Businesses(admin, site, new ConcurrentHashMap<>()),
            new Links(admin, site),
            new CollectedEvents(new Events(admin, site)),
            new Keys(admin, new ConcurrentHashMap<>()))
        .forEach(product -> products.put(product.name(), product));
    products.values().forEach(product -> product.write(KEPT, 1));
  }

  @BeforeEach
  @AfterAll
  void awaitWhole() {
    await()
        .atMost(Duration.ofMinutes(2))
        .pollDelay(Duration.ZERO)
        .ignoreException(Refusal.class)
        .untilAsserted(() -> {
          assertThat(refusedWrites()).isEmpty();
          products.values().forEach(Product::hurry);
          assertThat(refusedReads()).isEmpty();
        });
    platform.awaitDirectories();
  }

  /// Only account-service can say whose a key is.
  @Test
  void withoutPostgresCachedReadsAndCollectingGoOn(TestServers servers) {
    servers.get(ServerKind.POSTGRES).suspend();
    try {
      assertThat(refusedReads()).containsExactly("Keys");
      assertThat(refusedWrites())
          .containsExactly("Businesses", "Documents", "Keys", "Links", "Queries");
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }
  }

  @Test
  void withoutKafkaOnlyEventsAndQueriesCannotBeWritten() {
    whileFrozen("kafka", "CollectedEvents", "Queries");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zookeeper", "redis"})
  void nothingDependsOnThisServerAlone(String server) {
    whileFrozen(server);
  }

  @Test
  void withoutTheObjectStoreOnlyWhatPutsFilesIsRefused() throws IOException {
    Path objects = platform.launched().launcher().dataFolder().server("objects");
    Path away = Files.move(objects, objects.resolveSibling("objects-away"));
    Files.createFile(objects);
    try {
      assertThat(refusedReads()).isEmpty();
      assertThat(refusedWrites()).containsExactly("Documents");
    } finally {
      Files.delete(objects);
      Files.move(away, objects);
    }
  }

  private void whileFrozen(String server, String... refused) {
    platform.signal(server, "STOP");
    try {
      assertThat(refusedWrites()).containsExactly(refused);
      assertThat(refusedReads()).isEmpty();
    } finally {
      platform.signal(server, "CONT");
    }
  }

  private List<String> refusedReads() {
    return refusing(
        product -> assertThat(product.read(KEPT)).as(product.name()).isEqualTo(product.valueOf(1)));
  }

  private List<String> refusedWrites() {
    int item = nextItem.getAndIncrement();
    return refusing(product -> product.write(item, 1));
  }

  private List<String> refusing(Consumer<Product> use) {
    Function<Product, List<String>> attempt =
        product -> {
          try {
            use.accept(product);
            return List.of();
          } catch (Refusal _) {
            return List.of(product.name());
          }
        };
    return products.values().stream()
        .gather(Gatherers.mapConcurrent(products.size(), attempt))
        .flatMap(List::stream)
        .toList();
  }
}
