package dev.waymark.typeahead.importing;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.typeahead.commands.Backlog;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/// Keeps an import only a little ahead of count-aggregator and the shards. All sites' commands
/// share one ordered topic, so whatever an import piles up there delays every other site's searches
/// and deletions.
final class Pace {

  /// About half a second of their work. Two strides are under way at most, so they are never idle.
  private static final int STRIDE = 20_000;

  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final Backlog backlog;
  private Backlog.@Nullable Mark lastStride;
  private int rowsSince;
  private boolean isInVain;

  Pace(Backlog backlog) {
    this.backlog = backlog;
  }

  /// Waits if it is time to. While they are away an import goes on, since it delays nobody then.
  void before(int rows) {
    rowsSince += rows;
    if (rowsSince <= STRIDE) {
      return;
    }
    rowsSince = rows;
    try {
      isInVain =
          lastStride != null
              && !backlog.awaitPassed(lastStride, isInVain ? Duration.ZERO : PATIENCE);
    } catch (UnavailableException _) {
      isInVain = true;
    }
    lastStride = backlog.mark();
  }
}
