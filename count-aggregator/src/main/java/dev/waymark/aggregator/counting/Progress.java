package dev.waymark.aggregator.counting;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.UUID;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.state.KeyValueStore;

/// How far this partition has got through each sequence that may be repeated: an import's rows, and
/// the command topic's own offsets.
///
/// Kafka keeps the latter too, but forgets them once the aggregator has been stopped for a week,
/// and an operator can reset them. Kept beside the scores, they make any replay harmless.
final class Progress {
  private static final Store<UUID, Long> REACHED =
      new Store<>("progress", Serdes.UUID(), Serdes.Long(), false);

  static final List<Store<?, ?>> STORES = List.of(REACHED);

  private final KeyValueStore<UUID, Long> reached;

  Progress(ProcessingContext context) {
    reached = REACHED.in(context);
  }

  /// Moves a sequence on to `position`, and returns the last position that was done before: -1 if
  /// there is none.
  long advance(UUID sequence, long position) {
    long before = requireNonNullElse(reached.get(sequence), -1L);
    if (position > before) {
      reached.put(sequence, position);
    }
    return before;
  }
}
