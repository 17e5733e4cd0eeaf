package dev.waymark.aggregator.counting;

import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.CommandCodec;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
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
public final class Counting implements Processor<byte[], Command, Object, @Nullable Object> {
  private static final Duration SWEEPING_INTERVAL = Duration.ofMillis(100);
  private static final Duration EXPIRY_INTERVAL = Duration.ofSeconds(10);

  private static final Duration ERASING_INTERVAL = Duration.ofSeconds(1);

  private final CommandTopic commandTopic;
  private final CountingRules rules;
  private final Clock clock;
  private final MeterRegistry meters;
  private final Spans spans;
  private final RecentSearches recent;
  private final Counter repeats;
  private ProcessorContext<Object, @Nullable Object> context;
  private Scores scores;
  private Candidates candidates;
  private Trending trending;
  private Capacity capacity;
  private Progress progress;
  private DeletedSites deletedSites;
  private Chores chores;
  private long lastReplayed = Long.MAX_VALUE;

  @SuppressWarnings("NullAway.Init") // Kafka Streams calls init before anything else.
  private Counting(
      CommandTopic commandTopic,
      CountingRules rules,
      Clock clock,
      MeterRegistry meters,
      Spans spans) {
    this.clock = clock;
    this.commandTopic = commandTopic;
    this.rules = rules;
    this.meters = meters;
    this.spans = spans;
    recent = new RecentSearches(meters);
    repeats = meters.counter("waymark.aggregator.repeats");
  }

  /// Commands in, scores and trends out.
  public static Topology topology(
      CommandTopic commandTopic,
      CountingRules rules,
      Clock clock,
      MeterRegistry meters,
      Spans spans) {
    var topology = new Topology();
    topology.addSource(
        "commands",
        new ByteArrayDeserializer(),
        (_, bytes) -> CommandCodec.decode(bytes),
        QueryTopics.COMMANDS.name());
    topology.addProcessor(
        "counting", () -> new Counting(commandTopic, rules, clock, meters, spans), "commands");
    Stream.of(
            Scores.STORES,
            Candidates.STORES,
            Trending.STORES,
            TrendLists.STORES,
            Capacity.STORES,
            Progress.STORES,
            DeletedSites.STORES)
        .flatMap(List::stream)
        .forEach(store -> topology.addStateStore(store.builder(), "counting"));
    Stream.of(Scores.OUTPUT, TrendLists.OUTPUT, Reports.OUTPUT)
        .forEach(output -> output.addTo(topology, "counting"));
    Reports.addStoreTo(topology);
    return topology;
  }

  @Override
  public void init(ProcessorContext<Object, @Nullable Object> context) {
    this.context = context;
    scores = new Scores(context, rules, meters);
    candidates = new Candidates(context, rules, meters);
    var trendLists = new TrendLists(context, meters);
    trending = new Trending(context, trendLists, clock);
    capacity = new Capacity(context, scores, this::forget, rules, clock, meters);
    progress = new Progress(context);
    deletedSites =
        new DeletedSites(
            context,
            List.of(
                (site, _) -> capacity.erase(site),
                (site, _) -> trending.erase(site),
                scores::erase,
                candidates::erase));

    chores =
        new Chores(
            context,
            List.of(
                new Chores.Chore(ERASING_INTERVAL, deletedSites::eraseSome),
                new Chores.Chore(rules.publishInterval(), scores::publishAll),
                new Chores.Chore(rules.publishInterval(), capacity::review),
                new Chores.Chore(SWEEPING_INTERVAL, capacity::sweepSome)));
    chores.wake();
    context.schedule(
        EXPIRY_INTERVAL,
        PunctuationType.WALL_CLOCK_TIME,
        _ -> {
          candidates.expire(clock.instant());
          trendLists.expire(clock.instant());
          if (scores.hasUnpublished() || capacity.hasWork() || deletedSites.isErasing()) {
            chores.wake();
          }
          chores.restUnlessWoken();
        });
  }

  @Override
  public void process(Record<byte[], Command> record) {
    chores.wake();
    long offset = context.recordMetadata().orElseThrow().offset();
    if (isReplayed(offset) || deletedSites.ignores(record.value())) {
      return;
    }
    try (var traced = new RecordSpans(spans)) {
      traced.processing(QueryTopics.COMMANDS.name(), record.headers());
      apply(record.value());
      traced.succeed();
    }
  }

  /// Offsets also go back when the topic is made anew, so each replay begins by ruling that out.
  private boolean isReplayed(long offset) {
    if (offset > progress.advance(commandTopic.id(), offset)) {
      lastReplayed = Long.MAX_VALUE;
      return false;
    }
    if (offset <= lastReplayed && commandTopic.isReplaced()) {
      throw new IllegalStateException(
          QueryTopics.COMMANDS.name() + " has been made anew, so the stream must start again");
    }
    lastReplayed = offset;
    return true;
  }

  private void apply(Command command) {
    switch (command) {
      case Command.Search search -> count(search);
      case Command.Import rows -> add(rows);
      case Command.Cover(SiteId site, int firstDay) -> trending.importsCover(site, firstDay);
      case Command.Seed(SiteId site, Query query, Score score) ->
          seed(new SiteQuery(site, query), score);
      case Command.Unseed(SiteId site, Query query, double count) ->
          unseed(new SiteQuery(site, query), count);
      case Command.Purge(SiteId site) -> deletedSites.add(site);
      case Command.Resume(SiteId site) -> deletedSites.remove(site);
      case Command.Delete(SiteId site, Query query) -> delete(new SiteQuery(site, query));
    }
  }

  /// A page's title is public, so searches for it that were waiting for more clients now count.
  private void seed(SiteQuery key, Score score) {
    if (scores.of(key).isEmpty()) {
      scores.replace(key, candidates.remove(key).map(score::plus).orElse(score));
      capacity.resize(key.site(), 1);
    }
  }

  private void unseed(SiteQuery key, double count) {
    if (scores
        .of(key)
        .filter(score -> score.earlier() == 0 && score.count() == count)
        .isPresent()) {
      delete(key);
    }
  }

  private void delete(SiteQuery key) {
    candidates.remove(key);
    scores.of(key).ifPresent(_ -> capacity.resize(key.site(), -1));
    forget(key);
  }

  private void forget(SiteQuery key) {
    scores.replace(key, null);
    trending.forget(key);
  }

  private void count(Command.Search search) {
    var key = new SiteQuery(search.site(), search.query());
    if (search.anonymous() && recent.isRepeat(key, search.client(), search.time())) {
      repeats.increment();
      return;
    }
    Score count = Score.of(Score.dayOf(search.time()), search.weight());
    Optional<Score> held = scores.of(key);
    held.map(count::plus)
        .or(() -> candidates.add(key, search.client(), count, search.time()))
        .ifPresent(score -> {
          scores.raise(key, score, search.weight());
          trending.searched(search, score);
          capacity.resize(key.site(), held.isEmpty() ? 1 : 0);
        });
  }

  private void add(Command.Import rows) {
    long done = progress.advance(rows.id(), rows.rows().getLast().number());
    var counts = new LinkedHashMap<Query, Score>();
    for (Command.Import.Row row : rows.rows()) {
      if (row.number() > done) {
        counts.merge(row.query(), row.score(), Score::plus);
      }
    }
    int added = 0;
    for (var count : counts.entrySet()) {
      var key = new SiteQuery(rows.site(), count.getKey());
      Optional<Score> held = scores.of(key);
      added += held.isEmpty() ? 1 : 0;
      Score score =
          held.or(() -> candidates.remove(key))
              .map(count.getValue()::plus)
              .orElse(count.getValue());
      scores.replace(key, score);
      trending.imported(key, score);
    }
    capacity.resize(rows.site(), added);
  }
}
