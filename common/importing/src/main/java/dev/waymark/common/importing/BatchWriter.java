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

  /// Waits a while for the rows, which are all durable by now, to show to readers.
  ///
  /// @return whether they do; if not, the answer says that they will
  default boolean awaitVisible() {
    return true;
  }
}
