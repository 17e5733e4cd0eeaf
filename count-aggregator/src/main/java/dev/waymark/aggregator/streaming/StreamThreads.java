package dev.waymark.aggregator.streaming;

import static java.util.stream.Collectors.joining;

import dev.waymark.common.typeahead.records.QueryTopics;
import java.util.Arrays;

/// Describes the stream's threads, for the log.
final class StreamThreads {
  private StreamThreads() {}

  /// The innermost call in Kafka Streams of each.
  static String whereabouts() {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(thread -> thread.getKey().getName().startsWith(QueryTopics.AGGREGATOR))
        .flatMap(thread ->
            Arrays.stream(thread.getValue())
                .filter(call -> call.getClassName().startsWith("org.apache.kafka.streams."))
                .limit(1))
        .map(call -> call.getFileName() + ":" + call.getLineNumber())
        .sorted()
        .collect(joining(", "));
  }
}
