package dev.waymark.e2e.formats;

import dev.waymark.e2e.support.KafkaClients;
import dev.waymark.e2e.support.Platform;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/// A cluster's topics and records. They are loaded without their times, so none has expired.
record KafkaDump(List<StoredTopic> topics) {
  record StoredTopic(
      String name, int partitions, SortedMap<String, String> settings, List<StoredRecord> records) {
    /// Whether it holds state, and not work that is waiting.
    boolean holdsState() {
      return settings.getOrDefault("cleanup.policy", "").contains("compact");
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record StoredRecord(int partition, byte[] key, byte[] value) {}

  /// Takes the state as it is now, and the work that `writes` then adds, as if the services had
  /// been stopped before they got to it.
  static KafkaDump of(Platform platform, Runnable writes)
      throws ExecutionException, InterruptedException {
    Map<String, Object> reading = KafkaClients.settingsFor(platform);
    reading.put("isolation.level", "read_committed");
    reading.put("auto.offset.reset", "earliest");
    try (var admin = Admin.create(KafkaClients.settingsFor(platform));
        var consumer =
            new KafkaConsumer<>(
                reading, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      var topics = new ArrayList<StoredTopic>();
      for (String name : new TreeSet<>(admin.listTopics().names().get())) {
        var resource = new ConfigResource(ConfigResource.Type.TOPIC, name);
        var settings = new TreeMap<String, String>();
        admin.describeConfigs(List.of(resource)).all().get().get(resource).entries().stream()
            .filter(entry -> entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG)
            .forEach(entry -> settings.put(entry.name(), entry.value()));
        topics.add(
            new StoredTopic(
                name, consumer.partitionsFor(name).size(), settings, new ArrayList<>()));
      }
      var dump = new KafkaDump(topics);
      consumer.assign(dump.partitionsOf(StoredTopic::holdsState));
      dump.readToEnd(consumer);
      consumer.assign(dump.partitionsOf(topic -> !topic.holdsState()));
      consumer.endOffsets(consumer.assignment()).forEach(consumer::seek);
      writes.run();
      dump.readToEnd(consumer);
      return dump;
    }
  }

  void loadInto(String brokers) throws ExecutionException, InterruptedException {
    try (var admin = Admin.create(Map.of("bootstrap.servers", brokers));
        var producer =
            new KafkaProducer<>(
                Map.of("bootstrap.servers", brokers),
                new ByteArraySerializer(),
                new ByteArraySerializer())) {
      admin
          .createTopics(
              topics.stream()
                  .map(topic ->
                      new NewTopic(topic.name, topic.partitions, (short) 1).configs(topic.settings))
                  .toList())
          .all()
          .get();
      var sent = new ArrayList<Future<?>>();
      for (StoredTopic topic : topics) {
        topic.records.forEach(record ->
            sent.add(
                producer.send(
                    new ProducerRecord<>(topic.name, record.partition, record.key, record.value))));
      }
      for (Future<?> acknowledgement : sent) {
        acknowledgement.get();
      }
    }
  }

  private List<TopicPartition> partitionsOf(Predicate<StoredTopic> wanted) {
    return topics.stream()
        .filter(wanted)
        .flatMap(topic ->
            IntStream.range(0, topic.partitions)
                .mapToObj(number -> new TopicPartition(topic.name, number)))
        .toList();
  }

  private void readToEnd(KafkaConsumer<byte[], byte[]> consumer) {
    Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
    while (ends.entrySet().stream()
        .anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
      var records = consumer.poll(Duration.ofMillis(100));
      for (StoredTopic topic : topics) {
        records
            .records(topic.name)
            .forEach(record ->
                topic.records.add(
                    new StoredRecord(record.partition(), record.key(), record.value())));
      }
    }
  }
}
