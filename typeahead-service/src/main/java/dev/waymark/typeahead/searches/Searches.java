package dev.waymark.typeahead.searches;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.tracing.Trace;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.typeahead.commands.ScoreCommands;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Takes searches without ever blocking, and hands the sampled ones to Kafka from a bounded queue.
@Component
final class Searches implements InitializingBean, AutoCloseable {
  private record Waiting(Command.Search search, Trace trace) {}

  private final ScoreCommands commands;
  private final Clock clock;
  private final int budget;
  private final Map<SiteId, Sampler> samplers = new ConcurrentHashMap<>();
  private final BlockingQueue<Waiting> queue;
  private final Worker sender = new Worker("search-sender", Duration.ofMillis(20), this::send);
  private final Counter sent;
  private final Counter sampledOut;
  private final Counter dropped;

  Searches(ScoreCommands commands, SearchSettings settings, Clock clock, MeterRegistry meters) {
    this.commands = commands;
    this.clock = clock;
    budget = settings.samplingBudget();
    queue = new ArrayBlockingQueue<>(settings.queueSize());
    sent = meters.counter("waymark.typeahead.searches", "outcome", "sent");
    sampledOut = meters.counter("waymark.typeahead.searches", "outcome", "sampled_out");
    dropped = meters.counter("waymark.typeahead.searches", "outcome", "dropped");
    meters.gauge("waymark.typeahead.searches.waiting", queue, Collection::size);
  }

  @Override
  public void afterPropertiesSet() {
    sender.start();
  }

  void count(SiteId site, Query query, long client, boolean anonymous, Trace trace) {
    Instant now = clock.instant();
    double draw =
        anonymous ? Sampler.drawFor(client, query, now) : ThreadLocalRandom.current().nextDouble();
    double weight = samplers.computeIfAbsent(site, _ -> new Sampler(budget)).weigh(now, draw);
    if (weight == 0) {
      sampledOut.increment();
    } else if (!queue.offer(
        new Waiting(new Command.Search(site, query, client, anonymous, now, weight), trace))) {
      dropped.increment();
    } else {
      sender.wake();
    }
  }

  private void send() throws InterruptedException {
    sender.awaitWake(Duration.ofMinutes(1));
    for (Waiting next; (next = queue.poll()) != null; ) {
      commands.count(next.search, next.trace, stored -> (stored ? sent : dropped).increment());
    }
  }

  @Override
  public void close() {
    sender.close();
  }
}
