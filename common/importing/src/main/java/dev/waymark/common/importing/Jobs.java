package dev.waymark.common.importing;

import dev.waymark.common.database.Columns;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Keeps background imports in PostgreSQL, so that any instance can report on them.
///
/// A running job stores its progress regularly. One that has gone quiet is reported as failed.
final class Jobs {
  private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);
  private static final Duration HEARTBEAT_INTERVAL = Duration.ofMillis(500);
  private static final Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(30);

  /// How long a job can be polled after its last sign of life.
  private static final Duration RETENTION = Duration.ofDays(7);

  private static final JsonMapper JSON =
      JsonMapper.builder().addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class).build();

  private final Database database;
  private final Clock clock;

  Jobs(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  /// Stores a new job, and clears out those that have expired.
  ImportJob create(SiteId site, String kind) {
    ImportJob job = new Progress().report(UUID.randomUUID());
    database.call(jdbc ->
        jdbc.sql(
                """
                with expired as (delete from import_job where heard_at < ?)
                insert into import_job (id, site_id, kind, report, heard_at)
                values (?, ?, ?, ?::json, ?)
                """)
            .params(
                expiry(),
                job.id(),
                site.value(),
                kind,
                JSON.writeValueAsString(job),
                Columns.now(clock))
            .update());
    return job;
  }

  /// Stores the progress of `work` until it ends, and then its outcome.
  void follow(UUID id, Progress progress, Future<ImportResult> work) {
    while (true) {
      try {
        ImportResult result = work.get(HEARTBEAT_INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
        long rows = result.imported() + result.skipped();
        store(new ImportJob(id, ImportJob.State.DONE, rows, rows, JSON.valueToTree(result), null));
        return;
      } catch (TimeoutException _) {
        store(progress.report(id));
      } catch (ExecutionException | InterruptedException e) {
        store(failed(progress.report(id), e));
        return;
      }
    }
  }

  Optional<ImportJob> find(SiteId site, String kind, UUID id) {
    return database.call(jdbc ->
        jdbc.sql(
                """
                select report, heard_at < ? as quiet from import_job
                where id = ? and site_id = ? and kind = ? and heard_at >= ?
                """)
            .params(Columns.now(clock).minus(HEARTBEAT_TIMEOUT), id, site.value(), kind, expiry())
            .query((row, _) -> {
              ImportJob job = JSON.readValue(row.getString("report"), ImportJob.class);
              boolean running = job.result() == null && job.problem() == null;
              return running && row.getBoolean("quiet") ? failed(job, Failures.interrupted()) : job;
            })
            .optional());
  }

  void purge(SiteId site) {
    database.call(
        jdbc -> jdbc.sql("delete from import_job where site_id = ?").param(site.value()).update());
  }

  private static ImportJob failed(ImportJob job, Throwable failure) {
    JsonNode problem = JSON.valueToTree(Problems.of(Failures.translate(failure)).getBody());
    return new ImportJob(
        job.id(), ImportJob.State.FAILED, job.rowsDone(), job.rowsTotal(), null, problem);
  }

  /// A report that is lost does no harm: at worst the sender is told to send the file again.
  private void store(ImportJob job) {
    try {
      database.call(jdbc ->
          jdbc.sql("update import_job set report = ?::json, heard_at = ? where id = ?")
              .params(JSON.writeValueAsString(job), Columns.now(clock), job.id())
              .update());
    } catch (UnavailableException e) {
      LOG.warn("Could not store the state of import job {}: {}", job.id(), e.getMessage());
    }
  }

  private OffsetDateTime expiry() {
    return Columns.now(clock).minus(RETENTION);
  }
}
