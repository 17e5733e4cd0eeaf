package dev.waymark.common.importing.file;

import org.jspecify.annotations.Nullable;

/// Turns a row's cells into a service's own value.
///
/// Each row is read more than once, so the result must depend on nothing but the row. A reader
/// should fetch all its numbers and dates before it turns a row down, since they may be what
/// settles how the rest of the file is written.
@FunctionalInterface
public interface RowReader<T> {
  /// Returns the row's value, which is ignored, and may be null, once the row has been
  /// [rejected][Row#reject] or [skipped][Row#skip].
  @Nullable T read(Row row);
}
