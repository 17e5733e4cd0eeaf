package dev.waymark.common.importing;

import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/// How far an import has come. The import's thread writes it, and a job's heartbeat reads it.
final class Progress {
  private final AtomicLong rowsDone = new AtomicLong();
  private volatile @Nullable Long rowsTotal;

  /// Called for every row, so it does without a memory fence.
  void reach(long rows) {
    rowsDone.setOpaque(rows);
  }

  void beginWriting(long total) {
    rowsDone.set(0);
    rowsTotal = total;
  }

  ImportJob report(UUID id) {
    Long total = rowsTotal;
    var state = total == null ? ImportJob.State.VALIDATING : ImportJob.State.WRITING;
    return new ImportJob(id, state, rowsDone.get(), total, null, null);
  }
}
