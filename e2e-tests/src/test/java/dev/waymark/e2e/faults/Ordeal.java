package dev.waymark.e2e.faults;

import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/// Reads and writes to every product, while something goes wrong.
///
/// `-Dwaymark.faults` says how many faults there are, `-Dwaymark.seed` which, and `-Dwaymark.only`
/// keeps those whose names match a pattern. `-Dwaymark.together` says how many may strike at once.
final class Ordeal implements AutoCloseable {

  static final long SEED = Long.getLong("waymark.seed", 1);

  private static final Pattern ONLY = Pattern.compile(System.getProperty("waymark.only", ""));
  private static final int TOGETHER = Integer.getInteger("waymark.together", 1);
  private static final Duration CALM = Duration.ofSeconds(2);
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  /// What goes on meanwhile.
  @FunctionalInterface
  interface Trouble {
    void make() throws Exception;
  }

  private final HealthyTime time = new HealthyTime();
  private final WebServer web = new WebServer();
  private final Recoveries recoveries = new Recoveries();
  private final List<Workload> workloads;

  Ordeal(Client admin) {
    workloads =
        Product.allOn(admin, web).stream().map(product -> new Workload(product, time)).toList();
  }

  /// Returns all that was wrong, during the trouble and after it.
  List<String> endure(Trouble trouble) throws Exception {
    awaitRoundTrips();
    workloads.forEach(workload -> workload.start(SEED));
    try {
      trouble.make();
    } finally {
      workloads.forEach(Workload::stop);
      for (Workload workload : workloads) {
        workload.awaitEnd();
      }
    }
    List<String> wrong = reconcile();
    workloads.forEach(IO::println);
    return wrong;
  }

  /// The same with faults, one after another. Freshness is not asked for until each is over.
  List<String> undergo(Rig rig, Stream<Fault> faults, int usualNumber) throws Exception {
    List<Fault> chosen =
        faults
            .filter(fault -> ONLY.matcher(fault.toString()).find())
            .limit(Integer.getInteger("waymark.faults", usualNumber))
            .toList();
    return endure(() -> {
      for (List<Fault> together : Fault.grouped(chosen, TOGETHER)) {
        Thread.sleep(CALM);
        suffer(together, rig);
      }
      IO.println(recoveries);
    });
  }

  long refusals() {
    return workloads.stream().mapToLong(Workload::refusals).sum();
  }

  /// Recovery lasts from the fault's end until every product has taken a write and shown it. For a
  /// process that was ended, it includes the new one's start.
  private void suffer(List<Fault> together, Rig rig) throws Exception {
    time.pause();
    IO.println(Instant.now() + " " + together);
    for (Fault fault : together) {
      rig.begin(fault);
    }
    Thread.sleep(together.getFirst().length());
    long ended = System.nanoTime();
    for (Fault fault : together) {
      rig.end(fault);
    }
    rig.awaitRunning();
    awaitRoundTrips();
    time.resume();
    Duration recovery = Duration.ofNanos(System.nanoTime() - ended);
    together.forEach(fault -> recoveries.add(fault, recovery));
    IO.println("  recovered in %.1f s".formatted(recovery.toMillis() / 1e3));
  }

  /// Takes an acknowledged link out of PostgreSQL and the caches, and returns what is then found
  /// wrong.
  List<String> plantALoss(Rig rig) throws Exception {
    rig.executeBehindTheServices(
        """
        delete from shortener.link where code = 'item0';
        insert into shortener.outbox (keys, trace) values ('item0', '')
        """);
    await().until(() -> rig.admin().get("/url/item0").status() == 404);
    return reconcile();
  }

  private void awaitRoundTrips() {
    inParallel(workload -> {
      workload.awaitRoundTrip(PATIENCE);
      return List.of();
    });
  }

  private List<String> reconcile() {
    return inParallel(Workload::reconcile);
  }

  private List<String> inParallel(Function<Workload, List<String>> work) {
    return workloads.stream()
        .gather(Gatherers.mapConcurrent(workloads.size(), work))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public void close() {
    web.close();
  }
}
