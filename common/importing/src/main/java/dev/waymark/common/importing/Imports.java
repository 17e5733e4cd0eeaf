package dev.waymark.common.importing;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.file.Spool;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.util.UriComponentsBuilder;

/// Serves a service's import routes, once its controller has authorised the caller and found the
/// site. Every method blocks.
public final class Imports implements AutoCloseable {
  private static final Pattern RESPOND_ASYNC =
      Pattern.compile("(?i)(^|,)\\s*respond-async\\s*($|[,;])");
  private static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(10);

  /// Platform threads, since minutes of parsing would pin one of the few that carry all requests.
  private final ExecutorService workers =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("import-", 1).daemon().factory());

  private final ImportSettings settings;
  private final DeletedSites deleted;
  private final Turns turns;
  private final Uploads uploads;
  private final Ledger ledger;
  private final Jobs jobs;
  private final Pipeline pipeline;

  Imports(
      Database database,
      DeletedSites deleted,
      Path spoolDirectory,
      ImportSettings settings,
      Clock clock,
      MeterRegistry meters) {
    this.settings = settings;
    this.deleted = deleted;
    turns = new Turns(settings.maxConcurrent());
    uploads = new Uploads(spoolDirectory, settings);
    ledger = new Ledger(database);
    jobs = new Jobs(database, clock);
    pipeline = new Pipeline(ledger, deleted, clock, meters);
    meters.gauge("waymark.import.running", turns, Turns::taken);
  }

  /// Imports the request's body. Answers with the result, or with a job if the sender prefers.
  public <T> ResponseEntity<Object> receive(
      ServerHttpRequest request, SiteId site, ImportKind<T> kind, BatchWriter<T> writer) {
    var order =
        new Pipeline.Order<>(site, kind, ImportOptions.of(request.getQueryParams()), writer);
    try {
      uploads.check(request.getHeaders());
      return prefersAsync(request) ? accept(request, order) : complete(request, order);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Failures.translate(e);
    } catch (ExecutionException | IOException | RuntimeException e) {
      throw Failures.translate(e);
    }
  }

  /// Reports on a job, which belongs at `<the import's path>/{id}`.
  public ImportJob job(SiteId site, String kind, String id) {
    return parse(id)
        .flatMap(job -> jobs.find(site, kind, job))
        .orElseThrow(() ->
            Problems.refusal(
                HttpStatus.NOT_FOUND, "This site has no such import job; it may have expired"));
  }

  /// Forgets a deleted site's files and jobs.
  public void purge(SiteId site) {
    ledger.purge(site);
    jobs.purge(site);
  }

  /// Interrupts the imports that are running, and lets their jobs say so.
  @Override
  public void close() {
    workers.shutdownNow();
    try {
      workers.awaitTermination(SHUTDOWN_GRACE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private ResponseEntity<Object> complete(ServerHttpRequest request, Pipeline.Order<?> order)
      throws IOException, InterruptedException, ExecutionException {
    try (var turn = new Turn(order.site())) {
      turn.spool = uploads.spool(request);
      return json(ResponseEntity.ok(), turn.start(order, new Progress()).get());
    }
  }

  private ResponseEntity<Object> accept(ServerHttpRequest request, Pipeline.Order<?> order)
      throws IOException, InterruptedException {
    try (var turn = new Turn(order.site())) {
      turn.spool = uploads.spool(request);
      ImportJob job = jobs.create(order.site(), order.kind().name());
      var progress = new Progress();
      Future<ImportResult> work = turn.start(order, progress);
      workers.execute(() -> jobs.follow(job.id(), progress, work));
      return json(
          ResponseEntity.accepted()
              .location(locationOf(job, request))
              .header("Preference-Applied", "respond-async"),
          job);
    }
  }

  private static ResponseEntity<Object> json(ResponseEntity.BodyBuilder response, Object body) {
    return response.contentType(MediaType.APPLICATION_JSON).body(body);
  }

  private static boolean prefersAsync(ServerHttpRequest request) {
    return request.getHeaders().getOrEmpty("Prefer").stream().anyMatch(RESPOND_ASYNC.asPredicate());
  }

  /// Relative, since only the gateway knows the address that the sender used.
  private static URI locationOf(ImportJob job, ServerHttpRequest request) {
    return UriComponentsBuilder.fromPath(request.getPath().value())
        .pathSegment(job.id().toString())
        .queryParamIfPresent("site", Optional.ofNullable(request.getQueryParams().getFirst("site")))
        .build()
        .encode()
        .toUri();
  }

  private static Optional<UUID> parse(String id) {
    try {
      return Optional.of(UUID.fromString(id));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /// One of the limited places for an import, and its spool. The request gives both up, unless it
  /// has passed them on to a worker, which may outlive it.
  private final class Turn implements Closeable {
    private final SiteId site;
    private @Nullable Spool spool;
    private boolean passedOn;

    Turn(SiteId site) throws InterruptedException {
      this.site = site;
      if (!turns.take(site, settings.queueTimeout())) {
        throw new UnavailableException("Too many imports are running; try again later");
      }
    }

    Future<ImportResult> start(Pipeline.Order<?> order, Progress progress) {
      Future<ImportResult> work =
          workers.submit(() -> {
            try (Closeable _ = this::release) {
              return pipeline.run(order, requireNonNull(spool), progress);
            } finally {
              deleted.cleanUpAfter(site);
            }
          });
      passedOn = true;
      return work;
    }

    @Override
    public void close() throws IOException {
      if (!passedOn) {
        release();
      }
    }

    private void release() throws IOException {
      turns.giveBack(site);
      if (spool != null) {
        spool.close();
      }
    }
  }
}
