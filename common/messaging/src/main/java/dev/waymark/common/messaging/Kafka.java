package dev.waymark.common.messaging;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.threads.Worker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.MemberToRemove;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownMemberIdException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaConnectionDetails;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;

/// The Kafka cluster that `spring.kafka.*` describes. Its methods block, and throw
/// [UnavailableException] when the cluster does not answer in time.
public final class Kafka implements AutoCloseable {
  /// How long a broker holds a fetch for which it has no record. Longer than the pause between an
  /// outbox's heartbeats, so that no fetch of a feed comes back empty.
  public static final int FETCH_WAIT_MILLIS = 2_000;

  private static final int REQUEST_TIMEOUT_MILLIS = 10_000;

  private final KafkaConfigBuilder configuration;
  private final KafkaConnectionDetails connection;
  private final Admin admin;
  private final Set<String> ofKnownFormat = ConcurrentHashMap.newKeySet();
  private volatile boolean reached;

  Kafka(KafkaProperties properties, KafkaConnectionDetails connection) {
    configuration = KafkaConfigBuilder.of(properties);
    this.connection = connection;
    admin = Admin.create(resolvingLater(adminSettings()));
  }

  /// Only the connection's details bring an SSL bundle in.
  private Map<String, Object> settingsOf(KafkaConfigBuilder.ConfigBuilder client) {
    return client.withConnectionDetails(connection).build();
  }

  /// For a client that is made while the service starts, when the brokers may have no address yet.
  private static Map<String, Object> resolvingLater(Map<String, Object> settings) {
    settings.put(CommonClientConfigs.BOOTSTRAP_RESOLVE_TIMEOUT_MS_CONFIG, Long.MAX_VALUE);
    return settings;
  }

  private Map<String, Object> adminSettings() {
    Map<String, Object> settings = settingsOf(configuration.admin());
    settings.putIfAbsent(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, REQUEST_TIMEOUT_MILLIS);
    settings.putIfAbsent(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, REQUEST_TIMEOUT_MILLIS);
    return settings;
  }

  private Map<String, Object> consumerSettings() {
    Map<String, Object> settings = settingsOf(configuration.consumer());
    settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
    settings.putIfAbsent(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, FETCH_WAIT_MILLIS);
    return settings;
  }

  /// What Kafka Streams needs to reach the cluster, in a map that may be added to.
  public Map<String, Object> streamSettings() {
    return settingsOf(configuration.streams());
  }

  /// A producer whose acknowledged records are on every in-sync replica, once and in order.
  public Producer<byte[], byte[]> newProducer() {
    return newProducer(Duration.ZERO);
  }

  /// The same, but a record waits up to `linger` for others to share its request and the broker's
  /// flush to disk. [#sendAll] never waits for that.
  public Producer<byte[], byte[]> newProducer(Duration linger) {
    Map<String, Object> settings = resolvingLater(settingsOf(configuration.producer()));
    settings.put(ProducerConfig.LINGER_MS_CONFIG, linger.toMillis());
    settings.put(ProducerConfig.ACKS_CONFIG, "all");
    settings.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
    settings.putIfAbsent(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    settings.putIfAbsent(ProducerConfig.MAX_BLOCK_MS_CONFIG, REQUEST_TIMEOUT_MILLIS);
    settings.putIfAbsent(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, REQUEST_TIMEOUT_MILLIS);
    settings.putIfAbsent(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, REQUEST_TIMEOUT_MILLIS * 3 / 2);
    return new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
  }

  /// A consumer of committed records that belongs to no group: its user keeps the positions.
  public Consumer<byte[], byte[]> newFollower() {
    return newFollower(20_000);
  }

  public Consumer<byte[], byte[]> newFollower(int recordsPerPoll) {
    Map<String, Object> settings = consumerSettings();
    settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
    settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
    settings.putIfAbsent(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, recordsPerPoll);
    settings.putIfAbsent(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, 8 << 20);
    return new PromptConsumer(settings);
  }

  /// A consumer that shares partitions with its group, and commits only when it is told to.
  ///
  /// @param instance stays the same across restarts, so that a restarted member need not wait for
  ///   its dead self to time out
  public Consumer<byte[], byte[]> newMember(String group, String instance) {
    Map<String, Object> settings = consumerSettings();
    settings.put(ConsumerConfig.GROUP_ID_CONFIG, group);
    settings.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, instance);
    settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
    settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
    return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  void ping() {
    answered(admin.describeCluster().clusterId());
  }

  /// A service that is still waiting for the cluster need not sit out its calls before it stops.
  @EventListener(ContextClosedEvent.class)
  void stopWaiting() {
    if (!reached) {
      close();
    }
  }

  /// Refuses a topic that has a successor in a newer format. Once it has passed, the cluster is not
  /// asked again.
  private void requireKnownFormat(String topic) {
    if (!ofKnownFormat.contains(topic)) {
      Topic.refuseSuccessor(topic, answered(admin.listTopics().names()));
      ofKnownFormat.add(topic);
    }
  }

  /// Creates the topic unless it exists, with the cluster's default number of replicas.
  public void create(Topic topic) {
    requireKnownFormat(topic.name());
    var request =
        new NewTopic(topic.name(), Optional.of(topic.partitions()), Optional.empty())
            .configs(topic.settings());
    try {
      answered(admin.createTopics(List.of(request)).all());
    } catch (UnavailableException e) {
      if (!(e.getCause() instanceof TopicExistsException)) {
        throw e;
      }
      idOf(topic);
    }
  }

  /// Tells a topic from an earlier one of the same name, whose offsets meant something else.
  public UUID idOf(Topic topic) {
    requireKnownFormat(topic.name());
    KafkaFuture<Map<String, TopicDescription>> answer =
        admin.describeTopics(List.of(topic.name())).allTopicNames();
    TopicDescription description = requireNonNull(answered(answer).get(topic.name()));
    if (description.partitions().size() != topic.partitions()) {
      throw new IllegalStateException(
          "The topic %s must have %d partitions, and has %d"
              .formatted(topic.name(), topic.partitions(), description.partitions().size()));
    }
    var id = description.topicId();
    return new UUID(id.getMostSignificantBits(), id.getLeastSignificantBits());
  }

  /// By partition, the offset after the last record, counting those of open transactions.
  public long[] endOffsets(Topic topic) {
    var request = new HashMap<TopicPartition, OffsetSpec>();
    topic.allPartitions().forEach(partition -> request.put(partition, OffsetSpec.latest()));
    Map<TopicPartition, ListOffsetsResultInfo> ends = answered(admin.listOffsets(request).all());
    return byPartition(topic, ends, ListOffsetsResultInfo::offset);
  }

  /// By partition, the offset of the first record that the group has yet to process.
  public long[] committedOffsets(Topic topic, String group) {
    var committed = answered(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
    return byPartition(topic, committed, offset -> offset.offset());
  }

  /// Has a group forget a static member, if it knows one of that name, and so rebalance.
  public void removeMember(String group, String instance) {
    var member = new RemoveMembersFromConsumerGroupOptions(List.of(new MemberToRemove(instance)));
    try {
      answered(admin.removeMembersFromConsumerGroup(group, member).all());
    } catch (UnavailableException e) {
      if (!(e.getCause() instanceof UnknownMemberIdException)) {
        throw e;
      }
    }
  }

  /// Deletes the records that the group has processed.
  public void deleteProcessed(Topic topic, String group) {
    long[] committed = committedOffsets(topic, group);
    var request = new HashMap<TopicPartition, RecordsToDelete>();
    for (int partition = 0; partition < committed.length; partition++) {
      request.put(topic.partition(partition), RecordsToDelete.beforeOffset(committed[partition]));
    }
    answered(admin.deleteRecords(request).all());
  }

  /// Deletes a partition's records up to an offset.
  public void deleteBefore(TopicPartition partition, long offset) {
    answered(admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(offset))).all());
  }

  private <T> T answered(Future<T> call) {
    T answer = acknowledged(call);
    reached = true;
    return answer;
  }

  private static <T> long[] byPartition(
      Topic topic, Map<TopicPartition, T> values, ToLongFunction<T> offset) {
    return topic.allPartitions().stream()
        .map(values::get)
        .mapToLong(value -> value == null ? 0 : offset.applyAsLong(value))
        .toArray();
  }

  /// Returns once all records are acknowledged.
  public void sendAll(
      Producer<byte[], byte[]> producer, List<ProducerRecord<byte[], byte[]>> records) {
    var sent = new ArrayList<Future<RecordMetadata>>();
    for (var record : records) {
      requireKnownFormat(record.topic());
      sent.add(producer.send(record));
      if (sent.getLast().isDone()) {
        // Without Kafka each send waits out its own time-out, so stop at the first that failed.
        acknowledged(sent.getLast());
      }
    }
    producer.flush();
    sent.forEach(Kafka::acknowledged);
  }

  /// The same work, but its consumer's time-outs count as an outage.
  public static Worker.Task reporting(Worker.Task work) {
    return () -> {
      try {
        work.run();
      } catch (RetriableException e) {
        throw new UnavailableException("Kafka is unavailable", e);
      }
    };
  }

  /// Waits for a client's answer, which its own time-outs bound.
  public static <T> T acknowledged(Future<T> answer) {
    try {
      return answer.get();
    } catch (ExecutionException e) {
      throw new UnavailableException("Kafka is unavailable", e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException("The service is stopping", e);
    }
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }
}
