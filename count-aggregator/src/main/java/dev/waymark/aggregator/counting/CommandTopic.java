package dev.waymark.aggregator.counting;

import java.util.UUID;
import java.util.function.Supplier;

/// The topic that a stream began on. Its offsets mean nothing in a later one of the same name.
///
/// @param currentId asks Kafka
public record CommandTopic(UUID id, Supplier<UUID> currentId) {
  public static CommandTopic of(Supplier<UUID> currentId) {
    return new CommandTopic(currentId.get(), currentId);
  }

  public boolean isReplaced() {
    return !currentId.get().equals(id);
  }
}
