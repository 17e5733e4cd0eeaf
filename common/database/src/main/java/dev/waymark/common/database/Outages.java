package dev.waymark.common.database;

import dev.waymark.common.failure.SqlStates;
import dev.waymark.common.failure.UnavailableException;
import java.util.function.Supplier;

/// Tells an outage of PostgreSQL from a fault in what was asked of it.
public final class Outages {

  private Outages() {}

  /// For work off the request path. A route's failures are translated without it.
  ///
  /// @throws UnavailableException if the work fails because of an outage
  public static <T> T reporting(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException e) {
      throw translate(e);
    }
  }

  static RuntimeException translate(RuntimeException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (SqlStates.isOutage(cause)) {
        return new UnavailableException("PostgreSQL is unavailable; try again later", failure);
      }
    }
    return failure;
  }
}
