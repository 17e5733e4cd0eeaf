package dev.waymark.common.web.health;

import dev.waymark.common.failure.FailureLog;
import dev.waymark.common.threads.Worker;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;

/// How a service waits. Nothing that it does while Spring starts may need a server or another
/// service, so its probes answer at once. What it cannot serve without is [required][#require]
/// instead: tried in the background without a limit, and waited for by readiness.
public final class Dependencies implements HealthIndicator, AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Dependencies.class.getName());
  private static final Duration RETRY_PAUSE = Duration.ofMillis(500);

  private final Set<String> missing = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads =
      Executors.newThreadPerTaskExecutor(
          Thread.ofPlatform().name("dependency-", 1).daemon().factory());

  private volatile boolean ready;

  Dependencies() {}

  /// Keeps this instance unready until the task has succeeded. One that has been ready stays so,
  /// since a later outage is the same for every instance.
  public void require(String name, Worker.Task task) {
    missing.add(name);
    // Unlike a Future, this lets an Error reach the log.
    threads.execute(() -> {
      try {
        repeatUntilDone(name, task);
        missing.remove(name);
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
    });
  }

  private void repeatUntilDone(String name, Worker.Task task) throws InterruptedException {
    var failures = new FailureLog(LOG, "Waiting for " + name);
    for (boolean waited = false; ; waited = true) {
      try {
        task.run();
        LOG.log(waited ? System.Logger.Level.INFO : System.Logger.Level.DEBUG, "Reached " + name);
        return;
      } catch (Exception e) {
        if (threads.isShutdown()) {
          throw new InterruptedException();
        }
        failures.reportOutage(e);
      }
      Thread.sleep(RETRY_PAUSE);
    }
  }

  @Override
  public Health health() {
    if (missing.isEmpty()) {
      ready = true;
    }
    return (ready ? Health.up() : Health.outOfService()).build();
  }

  /// Already when the service begins to stop, before the clients that the tasks use are closed.
  @EventListener(ContextClosedEvent.class)
  @Override
  public void close() {
    threads.shutdownNow();
  }
}
