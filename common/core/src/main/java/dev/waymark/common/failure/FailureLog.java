package dev.waymark.common.failure;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Logs the failures of something that is tried again and again: each kind once a minute at most.
/// An outage is one line that names its causes. Only anything else has a stack trace.
public final class FailureLog {
  private static final Duration INTERVAL = Duration.ofMinutes(1);

  private final System.Logger log;
  private final String headline;
  private final Map<Class<?>, Long> loggedNanosByRootCause = new HashMap<>();

  public FailureLog(System.Logger log, String headline) {
    this.log = log;
    this.headline = headline;
  }

  public void report(Throwable failure) {
    write(failure, causesOf(failure).stream().anyMatch(FailureLog::isOutage) ? null : failure);
  }

  /// For a failure that means an outage, whatever its type.
  public void reportOutage(Throwable failure) {
    write(failure, null);
  }

  private void write(Throwable failure, @Nullable Throwable trace) {
    List<Throwable> causes = causesOf(failure);
    if (isDue(causes.getLast().getClass())) {
      log.log(System.Logger.Level.WARNING, headline + ": " + describe(causes), trace);
    }
  }

  private static List<Throwable> causesOf(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
  }

  private synchronized boolean isDue(Class<?> rootCause) {
    long now = System.nanoTime();
    loggedNanosByRootCause.values().removeIf(logged -> now - logged >= INTERVAL.toNanos());
    return loggedNanosByRootCause.putIfAbsent(rootCause, now) == null;
  }

  private static boolean isOutage(Throwable cause) {
    return cause instanceof UnavailableException
        || cause instanceof IOException
        || cause instanceof TimeoutException
        || SqlStates.isOutage(cause);
  }

  /// Wrappers often repeat their cause's message, which is then left out.
  private static String describe(List<Throwable> causes) {
    var text = new StringJoiner(": ");
    for (Throwable cause : causes) {
      String message = requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
      if (!text.toString().contains(message)) {
        text.add(message);
      }
    }
    return text.toString();
  }
}
