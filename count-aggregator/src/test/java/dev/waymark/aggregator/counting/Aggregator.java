package dev.waymark.aggregator.counting;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.CommandCodec;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.records.Trend;
import dev.waymark.common.typeahead.scoring.Rank;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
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
      new CountingRules(50, Duration.ofSeconds(2), Duration.ofDays(30), 80, 1_000_000);

  private final TopologyTestDriver driver;
  private final TestInputTopic<byte[], byte[]> commands;
  private final TestOutputTopic<SiteQuery, Score> output;
  private final Map<SiteQuery, Score> published = new HashMap<>();
  private final TestOutputTopic<SiteQuery, Trend> trendChanges;
  private final Map<SiteQuery, Trend> trends = new HashMap<>();
  private final TestOutputTopic<Reports.Share, Reports.Report> reportsOut;
  private final TestInputTopic<Reports.Share, Reports.Report> reportsIn;
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private Instant now;
  private long imports;

  Aggregator(Path folder) {
    this(folder, RULES, Instant.parse("2027-01-05T12:00:00Z"));
  }

  Aggregator(Path folder, CountingRules rules, Instant start) {
    now = start;
    var settings = new Properties();
    settings.put(StreamsConfig.STATE_DIR_CONFIG, folder.toString());
    InstantSource clock = () -> now;
    driver =
        new TopologyTestDriver(
            Counting.topology(
                CommandTopic.of(() -> new UUID(0, 1)),
                rules,
                clock.withZone(ZoneOffset.UTC),
                meters,
                Spans.OFF),
            settings,
            now);
    trendChanges = read(TrendLists.OUTPUT);
    reportsOut = read(Reports.OUTPUT);
    reportsIn =
        driver.createInputTopic(
            QueryTopics.SIZES.name(),
            Reports.OUTPUT.keys().serializer(),
            Reports.OUTPUT.values().serializer());
    commands =
        driver.createInputTopic(
            QueryTopics.COMMANDS.name(), new ByteArraySerializer(), new ByteArraySerializer());
    output = read(Scores.OUTPUT);
  }

  private <K, V> TestOutputTopic<K, V> read(Output<K, V> topic) {
    return driver.createOutputTopic(
        topic.topic().name(), topic.keys().deserializer(), topic.values().deserializer());
  }

  /// One file, of scores that cover the days from `firstDay` on.
  void importScores(SiteId site, int firstDay, Map<Query, Score> scores) {
    send(new Command.Cover(site, firstDay));
    var rows = new ArrayList<Command.Import.Row>();
    scores.forEach((query, score) -> rows.add(new Command.Import.Row(rows.size(), query, score)));
    if (!rows.isEmpty()) {
      send(new Command.Import(site, new UUID(2, imports++), rows));
    }
  }

  /// What has been published as trending and not withdrawn, strongest first.
  List<String> trending() {
    trendChanges
        .readKeyValuesToList()
        .forEach(record -> trends.compute(record.key, (_, _) -> record.value));
    return trends.entrySet().stream()
        .sorted(Comparator.comparingDouble(entry -> -entry.getValue().strength()))
        .map(entry -> entry.getKey().query().text())
        .toList();
  }

  /// A driver runs one partition, numbered 0. This lets the others know it by another number.
  void passReportsTo(List<Aggregator> partitions) {
    for (var report : reportsOut.readKeyValuesToList()) {
      var share = new Reports.Share(report.key.site(), 1 + partitions.indexOf(this));
      partitions.stream()
          .filter(other -> !other.equals(this))
          .forEach(other -> other.reportsIn.pipeInput(share, report.value));
    }
  }

  double count(String metric) {
    return meters.counter(metric).count();
  }

  int today() {
    return Score.dayOf(now);
  }

  void send(Command command) {
    send(CommandCodec.encode(command));
  }

  void send(byte[] command) {
    commands.pipeInput(command);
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
