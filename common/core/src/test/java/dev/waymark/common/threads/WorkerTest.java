package dev.waymark.common.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class WorkerTest {
  private final Semaphore runs = new Semaphore(0);
  private final Worker worker = new Worker("test", Duration.ZERO, this::runOnceWoken);

  @Test
  void wakesThatComeEarlyCountAsOneAndALaterOneIsHeard() throws InterruptedException {
    worker.wake();
    worker.wake();
    worker.start();
    runs.acquire();
    assertThat(runs.tryAcquire(50, TimeUnit.MILLISECONDS)).isFalse();

    worker.wake();
    runs.acquire();
    worker.close();
  }

  @Test
  void anErrorIsReportedAndTheTaskRunAgain() throws InterruptedException {
    var failures = new ConcurrentLinkedQueue<Throwable>();
    var error = new StackOverflowError();
    Worker.Task failingOnce =
        () -> {
          if (failures.isEmpty()) {
            throw error;
          }
          runs.release();
        };
    try (var trying = Worker.untilDone("test", Duration.ZERO, failingOnce, failures::add)) {
      trying.start();
      runs.acquire();
    }
    assertThat(failures).containsExactly(error);
  }

  private void runOnceWoken() throws InterruptedException {
    worker.awaitWake(Duration.ofHours(1));
    runs.release();
  }
}
