package dev.waymark.common.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class TurnsTest {

  private static final SiteId BUSY = new SiteId(1);
  private static final SiteId OTHER = new SiteId(2);

  private final Turns turns = new Turns(3);

  @Test
  void oneSiteLeavesAPlaceForAnother() throws InterruptedException {
    assertThat(turns.take(BUSY, Duration.ZERO)).isTrue();
    assertThat(turns.take(BUSY, Duration.ZERO)).isTrue();

    assertThat(turns.take(BUSY, Duration.ZERO)).isFalse();
    assertThat(turns.take(OTHER, Duration.ZERO)).isTrue();
    assertThat(turns.take(new SiteId(3), Duration.ZERO)).isFalse();
  }

  @Test
  void aPlaceThatIsGivenBackGoesToOneWhoWaits() throws InterruptedException {
    turns.take(BUSY, Duration.ZERO);
    turns.take(BUSY, Duration.ZERO);
    CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS)
        .execute(() -> turns.giveBack(BUSY));

    assertThat(turns.take(BUSY, Duration.ofMinutes(1))).isTrue();
  }
}
