package dev.waymark.search.crawling;

import static java.util.stream.Collectors.groupingBy;

import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.repository.Repository;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// Stores what turns have found. A turn's pages, its new URLs and the end of its lease commit
/// together, so a crawler that dies loses only requests, which another makes again.
@Component
@InRole("crawl")
final class Harvests {
  private static final int MAX_PROBLEMS_OF_A_KIND = 1000;

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Repository repository;
  private final Frontier frontier;
  private final Leases leases;

  Harvests(
      JdbcClient jdbc,
      TransactionTemplate transaction,
      Repository repository,
      Frontier frontier,
      Leases leases) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.repository = repository;
    this.frontier = frontier;
    this.leases = leases;
  }

  void store(Lease lease, Harvest harvest) {
    long file = repository.putFile(lease.crawl().site(), harvest.pages);
    transaction.executeWithoutResult(_ -> {
      Optional<Crawl> locked = Crawl.lock(jdbc, lease.crawl().id());
      boolean isHeld =
          leases.end(
              lease, harvest.delay.compareTo(harvest.rest) > 0 ? harvest.delay : harvest.rest);
      locked
          .filter(_ -> isHeld)
          .ifPresent(crawl -> {
            repository.enter(crawl.site(), harvest.pages, file, crawl.id());
            frontier.settle(crawl.id(), lease.leads(), harvest);
            updateOrigin(lease, harvest);
            frontier.admit(crawl, leadsOf(crawl, harvest));
            count(lease, harvest);
          });
    });
  }

  private void updateOrigin(Lease lease, Harvest harvest) {
    jdbc.sql(
            """
            update origin set failures = :failures, delay_ms = :delay, given_up = given_up or :givenUp, served = coalesce(:served::text, served),
              robots = coalesce(:robots::bytea, robots), robots_read_at = case when :robots::bytea is null then robots_read_at else now() end
            where crawl_id = :crawl and origin = :origin
            """)
        .param("failures", harvest.failures)
        .param("delay", harvest.delay.toMillis())
        .param("givenUp", harvest.givenUp != null)
        .param("served", Objects.toString(harvest.served, null))
        .param("robots", harvest.robots)
        .param("crawl", lease.crawl().id())
        .param("origin", lease.origin().toString())
        .update();
    if (harvest.givenUp != null) {
      frontier.dropWaiting(lease.crawl().id(), lease.origin());
    }
  }

  /// Each URL once, by its freshest way. Those that seem to be traps become problems instead.
  private Stream<Lead> leadsOf(Crawl crawl, Harvest harvest) {
    var leads = new LinkedHashMap<HttpUrl, Lead>();
    harvest.leads.forEach(lead -> leads.putIfAbsent(lead.url(), lead));
    Set<Long> unseen =
        frontier.see(
            crawl,
            harvest.outlinks.stream()
                .flatMapToLong(page -> LongStream.of(page.copyChecksum(), page.gistChecksum())));
    for (Harvest.Outlinks page : harvest.outlinks) {
      if (unseen.remove(page.copyChecksum())) {
        Lead from = page.from();
        boolean isNew = unseen.remove(page.gistChecksum());
        if (!isNew && crawl.rechecking()) {
          continue; // The far end of a trap would otherwise move on with every crawl.
        }
        int staleness = isNew ? 0 : from.staleness() + Traps.costOfRepeat(from.url());
        page.targets()
            .forEach(url ->
                leads.merge(
                    url,
                    new Lead(url, /* isSitemap= */ false, from.depth() + 1, staleness, 0),
                    (one, other) -> one.staleness() <= other.staleness() ? one : other));
      }
    }
    var scope = new Scope(crawl.plan());
    var followed = new ArrayList<Lead>();
    for (Lead lead : leads.values()) {
      if (lead.isSitemap() || lead.depth() == 0 || scope.wants(lead.url())) {
        String objection = Traps.objectionTo(lead);
        if (objection == null) {
          followed.add(lead);
        } else {
          harvest.problems.add(Problem.skipped(lead.url(), objection));
        }
      }
    }
    return followed.stream();
  }

  private void count(Lease lease, Harvest harvest) {
    List<Problem> problems = harvest.problems;
    Crawl crawl = lease.crawl();
    // A host that goes down midway leaves the crawl unfinished. One that never answered may be only
    // a stray link's.
    String failure =
        harvest.givenUp != null && lease.robots() != null
            ? lease.origin() + ": " + harvest.givenUp
            : null;
    jdbc.sql(
            "update crawl set fetched = fetched + ?, unchanged = unchanged + ?, errors = errors + ?, reason = coalesce(reason, ?) where id = ?")
        .param(harvest.fetched)
        .param(harvest.unchanged)
        .param(problems.stream().filter(problem -> problem.kind().equals(Problem.ERROR)).count())
        .param(failure)
        .param(crawl.id())
        .update();
    problems.stream()
        .collect(groupingBy(Problem::kind))
        .forEach((kind, some) ->
            jdbc.sql(
                    """
                    insert into problem (site_id, crawl_id, kind, url, reason)
                    select :site, :crawl, :kind, * from unnest(:urls::text[], :reasons::text[])
                    limit greatest(0, :most - (select count(*) from problem where crawl_id = :crawl and kind = :kind))
                    """)
                .param("site", crawl.site().value())
                .param("crawl", crawl.id())
                .param("kind", kind)
                .param("most", MAX_PROBLEMS_OF_A_KIND)
                .param("urls", some.stream().map(Problem::url).toArray(String[]::new))
                .param("reasons", some.stream().map(Problem::reason).toArray(String[]::new))
                .update());
  }
}
