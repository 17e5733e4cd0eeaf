package dev.waymark.shortener.redirecting;

import dev.waymark.common.cache.Outbox;
import dev.waymark.common.database.Outages;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.threads.Batches;
import dev.waymark.common.web.roles.InRole;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// Grants the visits of links that allow only so many, by a conditional update.
@Component
@InRole("redirect")
final class VisitLimits {
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  /// A visit is not used up for someone who may no longer be waiting when the commit ends.
  private static final Duration LATEST_COMMIT = Duration.ofSeconds(1);

  private record Request(Target target, long nanos) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Outbox outbox;
  private final Batches<Request, Boolean> requests;

  VisitLimits(JdbcClient jdbc, TransactionTemplate transaction, Outbox outbox) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.outbox = outbox;
    requests =
        new Batches<>("PostgreSQL", PATIENCE, batch -> Outages.reporting(() -> grant(batch)));
  }

  /// False if the link has no visit left, or has changed in some other way.
  CompletableFuture<Boolean> take(Target target) {
    return requests.submit(new Request(target, System.nanoTime()));
  }

  private List<Boolean> grant(List<Request> batch) {
    List<Target> targets = batch.stream().map(Request::target).toList();
    var granted = new HashMap<Long, Long>();
    var usedUp = new ArrayList<String>();
    transaction.executeWithoutResult(_ -> {
      jdbc.sql(
              """
              with wanted as materialized (
                  select site_id, id, asked, visits as so_far
                  from counted_link
                  join (select site_id, id, count(*) as asked from unnest(?::integer[], ?::bigint[]) visit (site_id, id) group by site_id, id) visit
                    using (site_id, id)
                  order by code, domain for update of counted_link)
                update link set used_visits = greatest(so_far, least(so_far + asked, max_visits))
                from wanted
                where link.site_id = wanted.site_id and link.id = wanted.id and used_visits < max_visits and url is not null
                returning link.id, code, used_visits - so_far as granted, used_visits >= max_visits as used_up
              """)
          .param(targets.stream().mapToInt(Target::site).toArray())
          .param(targets.stream().mapToLong(Target::id).toArray())
          .query(row -> {
            granted.put(row.getLong("id"), row.getLong("granted"));
            if (row.getBoolean("used_up")) {
              usedUp.add(row.getString("code"));
            }
          });
      outbox.changed(usedUp);
      if (System.nanoTime() - batch.getFirst().nanos() > LATEST_COMMIT.toNanos()) {
        throw new UnavailableException("PostgreSQL did not answer in time");
      }
    });
    var answers = new ArrayList<Boolean>();
    targets.forEach(target -> answers.add(granted.merge(target.id(), -1L, Long::sum) >= 0));
    return answers;
  }
}
