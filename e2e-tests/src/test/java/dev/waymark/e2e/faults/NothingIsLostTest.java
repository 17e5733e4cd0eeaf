package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/// Faults one after another, under reads and writes to every product. `-Dwaymark.faults` says how
/// many, `-Dwaymark.seed` which, and `-Dwaymark.only` keeps those whose names match a pattern.
@Slow
@StartsPlatforms
class NothingIsLostTest {

  private static final int FAULTS = Integer.getInteger("waymark.faults", 8);
  private static final long SEED = Long.getLong("waymark.seed", 1);
  private static final Pattern ONLY = Pattern.compile(System.getProperty("waymark.only", ""));
  private static final Duration CALM = Duration.ofSeconds(3);
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final HealthyTime time = new HealthyTime();

  @Test
  void nothingAcknowledgedIsLostOrDoubledAndALossWouldBeSeen() throws Exception {
    try (var rig = new Rig(Platform.emptyWorkspace("faults"))) {
      rig.start();
      List<Workload> workloads =
          Products.on(rig.admin()).stream().map(product -> new Workload(product, time)).toList();
      awaitRoundTrips(workloads);

      workloads.forEach(workload -> workload.start(SEED));
      try {
        for (Fault fault :
            Fault.sequence(rig.parts(), SEED)
                .filter(fault -> ONLY.matcher(fault.toString()).find())
                .limit(FAULTS)
                .toList()) {
          Thread.sleep(CALM);
          suffer(fault, rig, workloads);
        }
      } finally {
        for (Workload workload : workloads) {
          workload.stop();
        }
      }

      List<String> wrong = reconcile(workloads);
      workloads.forEach(IO::println);
      assertThat(wrong).isEmpty();

      plantALoss(rig);
      assertThat(reconcile(workloads))
          .singleElement()
          .asString()
          .contains("Links", "item 0 shows nothing");
    }
  }

  /// Recovery lasts from the fault's end until every product has taken a write and shown it. For a
  /// process that was ended, it includes the new one's start.
  private void suffer(Fault fault, Rig rig, List<Workload> workloads) throws Exception {
    time.pause();
    IO.println(Instant.now() + " " + fault);
    fault.inflict(rig);
    Thread.sleep(fault.length());
    long ended = System.nanoTime();
    fault.end(rig);
    awaitRoundTrips(workloads);
    time.resume();
    IO.println("  recovered in %.1f s".formatted((System.nanoTime() - ended) / 1e9));
  }

  private void plantALoss(Rig rig) throws Exception {
    rig.executeBehindTheServices("delete from shortener.link where code = 'item0'");
    suffer(
        new Fault(Fault.Kind.KILL, List.of("redis", "shortener-service"), Duration.ZERO),
        rig,
        List.of());
  }

  private static void awaitRoundTrips(List<Workload> workloads) {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      workloads.stream()
          .map(workload ->
              CompletableFuture.runAsync(() -> workload.awaitRoundTrip(PATIENCE), threads))
          .toList()
          .forEach(CompletableFuture::join);
    }
  }

  private static List<String> reconcile(List<Workload> workloads) {
    return workloads.stream().flatMap(workload -> workload.reconcile().stream()).toList();
  }
}
