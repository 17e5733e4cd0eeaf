package dev.waymark.geo.caching;

import dev.waymark.geo.search.Cell;
import java.util.List;

/// An entry of the cache.
public sealed interface Cached {
  /// Also for a cell without businesses, so that searching the open sea costs PostgreSQL nothing.
  record Area(Cell cell) implements Cached {}

  /// A business, ready to send.
  ///
  /// @param json an object with all but its images
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Listing(long id, int version, byte[] json, List<String> images) implements Cached {}
}
