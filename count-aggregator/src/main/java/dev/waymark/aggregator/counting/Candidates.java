package dev.waymark.aggregator.counting;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.state.KeyValueStore;

/// Searched queries that fewer than three clients have searched, and that nobody may therefore see.
///
/// Anyone can add candidates, so they are bounded in both number and age. Each takes a ticket in
/// its site's queue, and leaves from the front of it. That finds the oldest without a scan, and
/// keeps one site's flood from evicting another's candidates.
final class Candidates {
  private static final int CLIENTS_TO_QUALIFY = 3;

  /// Keeps one round of expiry far shorter than a transaction may last.
  private static final int MAX_EXPIRED_AT_ONCE = 5_000;

  /// @param second equals `first` until another client has searched
  private record Candidate(long ticket, Instant since, long first, long second, Score score) {
    int clientsWith(long client) {
      return (first == second ? 1 : 2) + (client == first || client == second ? 0 : 1);
    }
  }

  private record Ticket(SiteId site, long number) {}

  /// The tickets from `front` up to `back` may still be held.
  private record Span(long front, long back) {
    static final Span EMPTY = new Span(0, 0);
  }

  private static final Store<SiteQuery, Candidate> CANDIDATES =
      new Store<>(
          "candidates",
          Store.SITE_QUERIES,
          Store.serde(
              (held, out) -> {
                out.putLong(held.ticket()).putLong(held.since().toEpochMilli());
                held.score().writeTo(out.putLong(held.first()).putLong(held.second()));
              },
              in ->
                  new Candidate(
                      in.getLong(),
                      Instant.ofEpochMilli(in.getLong()),
                      in.getLong(),
                      in.getLong(),
                      Score.readFrom(in))),
          true);
  private static final Store<Ticket, Query> TICKETS =
      new Store<>(
          "candidate-tickets",
          Store.serde(
              (ticket, out) -> out.putInt(ticket.site().value()).putLong(ticket.number()),
              in -> new Ticket(new SiteId(in.getInt()), in.getLong())),
          Store.serde(Query::writeTo, Query::readFrom),
          true);
  private static final Store<SiteId, Span> QUEUES =
      new Store<>(
          "candidate-queues",
          Store.SITES,
          Store.serde(
              (span, out) -> out.putLong(span.front()).putLong(span.back()),
              in -> new Span(in.getLong(), in.getLong())),
          false);

  static final List<Store<?, ?>> STORES = List.of(CANDIDATES, TICKETS, QUEUES);

  private final KeyValueStore<SiteQuery, Candidate> candidates;
  private final KeyValueStore<Ticket, Query> tickets;
  private final KeyValueStore<SiteId, Span> queues;
  private final Duration lifetime;
  private final int capacity;
  private final Counter evicted;
  private final Counter expired;

  Candidates(ProcessingContext context, CountingRules rules, MeterRegistry meters) {
    candidates = CANDIDATES.in(context);
    tickets = TICKETS.in(context);
    queues = QUEUES.in(context);
    lifetime = rules.candidateLifetime();
    capacity = Math.ceilDiv(rules.maxCandidates(), QueryTopics.COMMANDS.partitions());
    evicted = meters.counter("waymark.aggregator.candidates.forgotten", "cause", "capacity");
    expired = meters.counter("waymark.aggregator.candidates.forgotten", "cause", "age");
  }

  /// Notes a search. If it qualifies the query, gives the score of all its searches so far and
  /// forgets the clients.
  Optional<Score> add(SiteQuery key, long client, Score count, Instant time) {
    Candidate held = candidates.get(key);
    if (held == null) {
      candidates.put(key, new Candidate(takeTicket(key), time, client, client, count));
      return Optional.empty();
    }
    Score score = held.score().plus(count);
    if (held.clientsWith(client) == CLIENTS_TO_QUALIFY) {
      remove(key);
      return Optional.of(score);
    }
    long second = client == held.first() ? held.second() : client;
    candidates.put(key, new Candidate(held.ticket(), held.since(), held.first(), second, score));
    return Optional.empty();
  }

  /// Gives the score that the query had gathered, if it was a candidate.
  Optional<Score> remove(SiteQuery key) {
    Candidate held = candidates.get(key);
    if (held == null) {
      return Optional.empty();
    }
    candidates.put(key, null);
    tickets.put(new Ticket(key.site(), held.ticket()), null);
    return Optional.of(held.score());
  }

  private long takeTicket(SiteQuery key) {
    Span span = requireNonNullElse(queues.get(key.site()), Span.EMPTY);
    long front = span.front();
    for (; span.back() - front >= capacity; front++) {
      holderOf(key.site(), front).flatMap(this::remove).ifPresent(_ -> evicted.increment());
    }
    tickets.put(new Ticket(key.site(), span.back()), key.query());
    queues.put(key.site(), new Span(front, span.back() + 1));
    return span.back();
  }

  /// Forgets candidates whose time is up.
  void expire(Instant now) {

    int allowance = MAX_EXPIRED_AT_ONCE;
    for (KeyValue<SiteId, Span> queue : Store.drain(queues.all(), Integer.MAX_VALUE)) {
      long front = queue.value.front();
      for (; front < queue.value.back() && allowance > 0; front++, allowance--) {
        Optional<SiteQuery> oldest = holderOf(queue.key, front);
        if (oldest.isPresent()
            && candidates.get(oldest.get()).since().plus(lifetime).isAfter(now)) {
          break;
        }
        oldest.flatMap(this::remove).ifPresent(_ -> expired.increment());
      }
      if (front != queue.value.front()) {
        queues.put(
            queue.key, front == queue.value.back() ? null : new Span(front, queue.value.back()));
      }
    }
  }

  /// See [DeletedSites.Holder].
  boolean erase(SiteId site, int limit) {
    List<SiteQuery> keys = Store.keysOf(site, candidates, limit);
    keys.forEach(this::remove);
    queues.put(site, null);
    return keys.size() < limit;
  }

  private Optional<SiteQuery> holderOf(SiteId site, long ticket) {
    return Optional.ofNullable(tickets.get(new Ticket(site, ticket)))
        .map(query -> new SiteQuery(site, query));
  }
}
