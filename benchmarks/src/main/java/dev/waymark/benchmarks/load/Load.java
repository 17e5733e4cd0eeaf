package dev.waymark.benchmarks.load;

import java.io.IOException;

/// Work for one running server. [HttpLoad] serves all that speak HTTP.
@FunctionalInterface
public interface Load {
  /// Carries out the plan, and returns once every request has been answered.
  ///
  /// @throws IOException if even one request fails
  Result apply(Plan plan) throws IOException, InterruptedException;
}
