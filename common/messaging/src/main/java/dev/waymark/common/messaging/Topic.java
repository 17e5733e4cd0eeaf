package dev.waymark.common.messaging;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;

/// A Kafka topic. Its name ends in the version of its records' format.
public record Topic(String name, int partitions, Map<String, String> settings) {
  public TopicPartition partition(int number) {
    return new TopicPartition(name, number);
  }

  public List<TopicPartition> allPartitions() {
    return IntStream.range(0, partitions).mapToObj(this::partition).toList();
  }
}
