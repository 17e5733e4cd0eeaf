package dev.waymark.common.messaging;

import dev.waymark.common.failure.UnavailableException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;

/// A Kafka topic. Its name ends in the version of its records' format.
public record Topic(String name, int partitions, Map<String, String> settings) {
  private static final Pattern VERSIONED = Pattern.compile("(.+)\\.v(\\d{1,9})(-.+)?");

  /// Throws if a later release has gone on in another topic, which the named one's users would
  /// overlook.
  static void refuseSuccessor(String name, Collection<String> topics) {
    Matcher own = VERSIONED.matcher(name);
    if (own.matches()) {
      int known = Integer.parseInt(own.group(2));
      for (String topic : topics) {
        Matcher other = VERSIONED.matcher(topic);
        if (other.matches()
            && other.group(1).equals(own.group(1))
            && Integer.parseInt(other.group(2)) > known) {
          throw UnavailableException.newerFormat(
              "The topic " + topic, Integer.parseInt(other.group(2)), known);
        }
      }
    }
  }

  public TopicPartition partition(int number) {
    return new TopicPartition(name, number);
  }

  public List<TopicPartition> allPartitions() {
    return IntStream.range(0, partitions).mapToObj(this::partition).toList();
  }
}
