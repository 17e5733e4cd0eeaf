package dev.waymark.shortener.redirecting;

import dev.waymark.common.cache.Outbox;
import dev.waymark.common.database.Outages;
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
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Outbox outbox;
  private final Batches<Target, Boolean> requests;

  VisitLimits(JdbcClient jdbc, TransactionTemplate transaction, Outbox outbox) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.outbox = outbox;
    requests =
        new Batches<>(
            "PostgreSQL", 1, PATIENCE, targets -> Outages.reporting(() -> grant(targets)));
  }

  /// False if the link has no visit left, or has changed in some other way.
  CompletableFuture<Boolean> take(Target target) {
    return requests.submit(target);
  }

  private List<Boolean> grant(List<Target> targets) {
    var granted = new HashMap<Long, Long>();
    var usedUp = new ArrayList<String>();
    transaction.executeWithoutResult(_ -> {
      jdbc.sql(
              """
              with wanted as materialized (
                select site_id, id, visits
                from link
                join (select site_id, id, count(*) as visits from unnest(?::integer[], ?::bigint[]) visit (site_id, id) group by site_id, id) asked
                  using (site_id, id)
                order by code, domain for update of link)
              update link set used_visits = least(used_visits + wanted.visits, max_visits)
              from wanted
              where link.site_id = wanted.site_id and link.id = wanted.id and used_visits < max_visits and url is not null
              returning link.id, code, new.used_visits - old.used_visits as granted, new.used_visits = max_visits as used_up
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
    });
    var answers = new ArrayList<Boolean>();
    targets.forEach(target -> answers.add(granted.merge(target.id(), -1L, Long::sum) >= 0));
    return answers;
  }
}
