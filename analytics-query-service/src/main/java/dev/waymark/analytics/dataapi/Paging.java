package dev.waymark.analytics.dataapi;

import dev.waymark.common.failure.InvalidInputException;

/// Reads a request's `offset` and `limit`.
record Paging(int offset, int limit) {
  static final int MAX_LIMIT = 250_000;

  private static final int USUAL_LIMIT = 10_000;

  /// The rows before a page are held while it is found.
  private static final int MAX_OFFSET = 2_000_000;

  /// @param prefix of the two fields' names
  static Paging of(String prefix, long offset, long limit) {
    if (offset < 0 || offset > MAX_OFFSET) {
      throw new InvalidInputException(
          prefix + "offset",
          "must be from 0 to "
              + MAX_OFFSET
              + "; reach further rows with a filter, or the opposite order");
    }
    if (limit < 0) {
      throw new InvalidInputException(prefix + "limit", "must be positive");
    }
    return new Paging((int) offset, limit == 0 ? USUAL_LIMIT : (int) Math.min(limit, MAX_LIMIT));
  }
}
