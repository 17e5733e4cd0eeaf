package dev.waymark.common.cache;

import java.util.UUID;

/// A place in a [Feed]. Every change before it has been heard of.
///
/// @param topic tells the topic from an earlier one of the same name
record Position(UUID topic, long offset) {
  boolean covers(Position other) {
    return topic.equals(other.topic) && offset >= other.offset;
  }
}
