package dev.waymark.analytics.building;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.site.SiteId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BuildQueueTest {
  private static final SiteId SITE = new SiteId(100);

  @AutoClose private final BuildQueue queue = new BuildQueue();

  @Test
  void sitesWithEndlessWorkLeaveAnotherItsTurn() {
    for (int site = 1; site <= BuildQueue.THREADS; site++) {
      var _ = queue.add(new SiteId(site), () -> true);
    }
    var steps = new AtomicInteger();

    queue.add(SITE, () -> steps.incrementAndGet() < 5).join();

    assertThat(steps).hasValue(5);
  }

  @Test
  void aSitesEndlessWorkLeavesItsOtherWorkItsTurn() {
    var _ = queue.add(SITE, () -> true);
    var steps = new AtomicInteger();

    queue.add(SITE, () -> steps.incrementAndGet() < 5).join();

    assertThat(steps).hasValue(5);
  }

  @Test
  void aSiteTakesOneThreadAndItsWorkOutlastsAFailure() {
    var gate = new CompletableFuture<Boolean>();
    var steps = new AtomicInteger();
    CompletableFuture<Void> failing = queue.add(SITE, gate::join);
    List<CompletableFuture<Void>> behind =
        Stream.generate(() -> queue.add(SITE, () -> steps.incrementAndGet() < 0))
            .limit(BuildQueue.THREADS)
            .toList();

    queue.add(new SiteId(1), () -> false).join();
    assertThat(steps).hasValue(0);

    gate.completeExceptionally(new IllegalStateException("broken"));
    behind.getLast().join();
    assertThat(steps).hasValue(BuildQueue.THREADS);
    assertThatThrownBy(failing::join).hasRootCauseMessage("broken");
  }
}
