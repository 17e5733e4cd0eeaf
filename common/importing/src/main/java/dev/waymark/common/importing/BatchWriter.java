package dev.waymark.common.importing;

import dev.waymark.common.importing.file.Numbered;
import java.util.List;
import java.util.UUID;

/// Stores the rows of an import.
///
/// Batches come one at a time, in line order. After an interruption the same import may offer lines
/// again, so where rows add up, the store must ignore the lines that it has seen.
@FunctionalInterface
public interface BatchWriter<T> {
  /// Returns once the rows are durable.
  void write(UUID importId, List<Numbered<T>> rows);

  /// Called after the last batch and before the answer, for instance to let the rows show.
  default void finish() {}
}
