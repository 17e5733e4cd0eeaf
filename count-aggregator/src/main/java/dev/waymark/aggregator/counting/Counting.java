package dev.waymark.aggregator.counting;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.CommandCodec;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/// Applies one partition's commands in order. Its stores, its output and its place in the input
/// commit in one transaction, so each command counts exactly once.
public final class Counting implements Processor<byte[], Command, SiteQuery, @Nullable Score> {
  private static final Duration EXPIRY_INTERVAL = Duration.ofSeconds(10);

  private static final Duration ERASING_INTERVAL = Duration.ofSeconds(1);

  private final UUID commandTopic;
  private final CountingRules rules;
  private final MeterRegistry meters;
  private final RecentSearches recent = new RecentSearches();
  private final Counter repeats;
  private ProcessorContext<SiteQuery, @Nullable Score> context;
  private Scores scores;
  private Candidates candidates;
  private Progress progress;
  private DeletedSites deletedSites;

  @SuppressWarnings("NullAway.Init") // Kafka Streams calls init before anything else.
  private Counting(UUID commandTopic, CountingRules rules, MeterRegistry meters) {
    this.commandTopic = commandTopic;
    this.rules = rules;
    this.meters = meters;
    repeats = meters.counter("waymark.aggregator.repeats");
  }

  /// Commands in, scores out.
  ///
  /// @param commandTopic the id of the topic whose offsets are tracked
  @SuppressWarnings("removal") // A partitioner's only abstract method is deprecated in Kafka 4.4.
  public static Topology topology(UUID commandTopic, CountingRules rules, MeterRegistry meters) {
    var topology = new Topology();
    topology.addSource(
        "commands",
        new ByteArrayDeserializer(),
        (_, bytes) -> CommandCodec.decode(bytes),
        QueryTopics.COMMANDS.name());
    topology.addProcessor("counting", () -> new Counting(commandTopic, rules, meters), "commands");
    Stream.of(Scores.STORES, Candidates.STORES, Progress.STORES, DeletedSites.STORES)
        .flatMap(List::stream)
        .forEach(store -> topology.addStateStore(store.builder(), "counting"));
    topology.addSink(
        "scores",
        QueryTopics.SCORES.name(),
        Store.SITE_QUERIES.serializer(),
        Store.SCORES.serializer(),
        (_, key, _, _) -> Optional.of(Set.of(Buckets.of(key.site(), key.query()))),
        "counting");
    return topology;
  }

  @Override
  public void init(ProcessorContext<SiteQuery, @Nullable Score> context) {
    this.context = context;
    scores = new Scores(context, rules, meters);
    candidates = new Candidates(context, rules, meters);
    progress = new Progress(context);
    deletedSites = new DeletedSites(context, List.of(scores::erase, candidates::erase));
    context.schedule(
        ERASING_INTERVAL, PunctuationType.WALL_CLOCK_TIME, _ -> deletedSites.eraseSome());
    context.schedule(
        rules.publishInterval(), PunctuationType.WALL_CLOCK_TIME, _ -> scores.publishAll());
    context.schedule(
        EXPIRY_INTERVAL,
        PunctuationType.WALL_CLOCK_TIME,
        now -> candidates.expire(Instant.ofEpochMilli(now)));
  }

  @Override
  public void process(Record<byte[], Command> record) {
    long offset = context.recordMetadata().orElseThrow().offset();
    if (offset <= progress.advance(commandTopic, offset)
        || deletedSites.contains(record.value().site())) {
      return;
    }
    switch (record.value()) {
      case Command.Search search -> count(search);
      case Command.Import rows -> add(rows);
      case Command.Purge(SiteId site) -> deletedSites.add(site);
      case Command.Delete(SiteId site, Query query) -> {
        var key = new SiteQuery(site, query);
        candidates.remove(key);
        scores.replace(key, null);
      }
    }
  }

  private void count(Command.Search search) {
    var key = new SiteQuery(search.site(), search.query());
    if (search.anonymous() && recent.isRepeat(key, search.client(), search.time())) {
      repeats.increment();
      return;
    }
    Score count = Score.of(Score.dayOf(search.time()), search.weight());
    scores
        .of(key)
        .map(count::plus)
        .or(() -> candidates.add(key, search.client(), count, search.time()))
        .ifPresent(score -> scores.raise(key, score, search.weight()));
  }

  private void add(Command.Import rows) {
    long done = progress.advance(rows.id(), rows.rows().getLast().number());
    var counts = new LinkedHashMap<Query, Score>();
    for (Command.Import.Row row : rows.rows()) {
      if (row.number() > done) {
        counts.merge(row.query(), Score.of(row.day(), row.count()), Score::plus);
      }
    }
    counts.forEach((query, count) -> {
      var key = new SiteQuery(rows.site(), query);
      Optional<Score> before = scores.of(key).or(() -> candidates.remove(key));
      scores.replace(key, before.map(count::plus).orElse(count));
    });
  }
}
