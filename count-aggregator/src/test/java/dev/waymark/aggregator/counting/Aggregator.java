package dev.waymark.aggregator.counting;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.CommandCodec;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Rank;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.TestOutputTopic;
import org.apache.kafka.streams.TopologyTestDriver;

/// The real topology on Kafka's own test driver, whose clock a test can move.
final class Aggregator implements AutoCloseable {
  static final SiteId SITE = SiteId.DEFAULT;
  static final CountingRules RULES =
      new CountingRules(50, Duration.ofSeconds(2), Duration.ofDays(30), 80);

  private final TopologyTestDriver driver;
  private final TestInputTopic<byte[], byte[]> commands;
  private final TestOutputTopic<SiteQuery, Score> output;
  private final Map<SiteQuery, Score> published = new HashMap<>();
  private Instant now = Instant.parse("2027-01-05T12:00:00Z");

  Aggregator(Path folder) {
    var settings = new Properties();
    settings.put(StreamsConfig.STATE_DIR_CONFIG, folder.toString());
    driver =
        new TopologyTestDriver(
            Counting.topology(new UUID(0, 1), RULES, new SimpleMeterRegistry()), settings, now);
    commands =
        driver.createInputTopic(
            QueryTopics.COMMANDS.name(), new ByteArraySerializer(), new ByteArraySerializer());
    output =
        driver.createOutputTopic(
            QueryTopics.SCORES.name(),
            Store.SITE_QUERIES.deserializer(),
            Store.SCORES.deserializer());
  }

  int today() {
    return Score.dayOf(now);
  }

  void send(Command command) {
    commands.pipeInput(CommandCodec.encode(command));
  }

  /// One search by each client, as an editor reports them.
  void search(String query, long... clients) {
    for (long client : clients) {
      send(new Command.Search(SITE, Query.of(query), client, false, now, 1));
    }
  }

  void search(SiteId site, String query, long client, boolean anonymous, double weight) {
    send(new Command.Search(site, Query.of(query), client, anonymous, now, weight));
  }

  void pass(Duration time) {
    now = now.plus(time);
    driver.advanceWallClockTime(time);
  }

  /// Today's scores, as a shard that has read everything published would have them.
  Map<String, Double> published(SiteId site) {
    output
        .readKeyValuesToList()
        .forEach(record -> published.compute(record.key, (_, _) -> record.value));
    return published.entrySet().stream()
        .filter(entry -> entry.getKey().site().equals(site))
        .collect(
            Collectors.toMap(
                entry -> entry.getKey().query().text(),
                entry -> Rank.scoreOn(entry.getValue().rank(), today())));
  }

  int stored(String store) {
    return Store.drain(driver.getKeyValueStore(store).all(), Integer.MAX_VALUE).size();
  }

  Map<String, Double> settled() {
    pass(RULES.publishInterval());
    return published(SITE);
  }

  @Override
  public void close() {
    driver.close();
  }
}
