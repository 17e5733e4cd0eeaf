package dev.waymark.common.threads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.failure.UnavailableException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchesTest {
  private final List<List<Integer>> seen = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Boolean> begun = new CompletableFuture<>();
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  @Test
  void callsThatArriveDuringABatchShareTheNext() {
    var batches = new Batches<>("the store", Duration.ofMinutes(1), this::doubleOnceReleased);
    CompletableFuture<Integer> first = batches.submit(1);
    begun.join();
    List<CompletableFuture<Integer>> later = Stream.of(2, 3, 4).map(batches::submit).toList();
    released.complete(true);

    assertThat(first.join()).isEqualTo(2);
    assertThat(later).map(CompletableFuture::join).containsExactly(4, 6, 8);
    assertThat(seen).containsExactly(List.of(1), List.of(2, 3, 4));
  }

  @Test
  void aCallThatHasGivenUpIsNeverWorkedOn() {
    var batches = new Batches<>("the store", Duration.ofMillis(300), this::doubleOnceReleased);
    var _ = batches.submit(1);
    begun.join();

    assertThatThrownBy(() -> Futures.await(batches.submit(2)))
        .isInstanceOf(UnavailableException.class)
        .hasMessage("the store did not answer in time");
    released.complete(true);
    assertThat(batches.submit(3).join()).isEqualTo(6);
    assertThat(seen).containsExactly(List.of(1), List.of(3));
  }

  @Test
  void aFailedBatchFailsItsCallsAndNoLaterOnes() {
    var batches =
        new Batches<Integer, Integer>(
            "the store", Duration.ofMinutes(1), all -> all.stream().map(n -> 6 / n).toList());

    assertThatThrownBy(() -> Futures.await(batches.submit(0)))
        .isInstanceOf(ArithmeticException.class);
    assertThat(batches.submit(2).join()).isEqualTo(3);
  }

  @Test
  void soDoesOneThatEndsInAnError() {
    var batches =
        new Batches<Integer, Integer>(
            "the store",
            Duration.ofMinutes(1),
            _ -> {
              throw new StackOverflowError();
            });

    assertThat(batches.submit(0))
        .failsWithin(Duration.ofSeconds(10))
        .withThrowableThat()
        .withCauseInstanceOf(StackOverflowError.class);
  }

  private List<Integer> doubleOnceReleased(List<Integer> batch) {
    seen.add(batch);
    begun.complete(true);
    released.join();
    return batch.stream().map(number -> 2 * number).toList();
  }
}
