package dev.waymark.common.importing;

import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.importing.file.Refusals;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/// Stores the rows of an import.
///
/// A file that was interrupted, or is sent twice at once, is offered again from its first row,
/// under the same id and with the same values. Where rows [add up][ImportKind.Rows#ADD_UP], the
/// store must ignore those that it has seen.
@FunctionalInterface
public interface BatchWriter<T> {
  /// Finds the rows that clash with what is stored, or with each other, before anything is written.
  /// [#write] is not given those.
  ///
  /// @param batches the file is read once more only if they are taken
  default void check(Stream<List<Numbered<T>>> batches, Refusals refusals) {}

  /// Returns once all rows are durable.
  ///
  /// @param batches in line order, read from the file as they are taken
  /// @throws IOException if the local disk fails
  void write(UUID importId, Stream<List<Numbered<T>>> batches) throws IOException;

  /// What the sender should know of the writing, once that is over.
  default Optional<String> notice() {
    return Optional.empty();
  }

  /// Waits a while for the rows, which are all durable by now, to show to readers.
  ///
  /// @return whether they do; if not, the answer says that they will
  default boolean awaitVisible() {
    return true;
  }
}
