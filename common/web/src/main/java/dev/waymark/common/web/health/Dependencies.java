package dev.waymark.common.web.health;

import dev.waymark.common.failure.FailureLog;
import dev.waymark.common.threads.Worker;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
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
  private final List<Worker> workers = new CopyOnWriteArrayList<>();
  private final Map<String, FailureLog> failures = new ConcurrentHashMap<>();
  private volatile boolean closed;

  private volatile boolean ready;

  Dependencies() {}

  /// Keeps this instance unready until the task has succeeded. One that has been ready stays so,
  /// since a later outage is the same for every instance.
  public void require(String name, Worker.Task task) {
    missing.add(name);
    Worker worker =
        Worker.untilDone(
            "await-" + name,
            RETRY_PAUSE,
            () -> {
              task.run();
              missing.remove(name);
              LOG.log(
                  failures.containsKey(name) ? System.Logger.Level.INFO : System.Logger.Level.DEBUG,
                  "Reached " + name);
            },
            failure -> reportAbsent(name, failure));
    workers.add(worker);
    worker.start();
  }

  /// Logs why something cannot be reached, once a minute for each cause.
  public void reportAbsent(String name, Throwable cause) {
    if (!closed) {
      failures
          .computeIfAbsent(name, _ -> new FailureLog(LOG, "Waiting for " + name))
          .reportOutage(cause);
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
    closed = true;
    workers.forEach(Worker::abandon);
  }
}
