package dev.waymark.shortener.redirecting;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.waymark.common.agents.Agent;
import dev.waymark.common.agents.Device;
import dev.waymark.common.agents.UserAgents;
import dev.waymark.common.cache.TieredCache;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.HostHeader;
import dev.waymark.common.web.directory.ShortLinkPaths;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.common.web.lean.UrlEscapes;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.ShortCode;
import dev.waymark.shortener.visits.Referrers;
import dev.waymark.shortener.visits.Visit;
import dev.waymark.shortener.visits.VisitLog;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Redirects a visitor. With the link in this process's cache, it waits for nothing.
@Component
@InRole("redirect")
final class FollowRoute implements LeanRoute {
  /// The headers that it reads.
  static final List<String> HEADERS = List.of("host", "user-agent", "referer", "accept");

  private final TieredCache<List<Target>> cache;
  private final VisitLimits limits;
  private final VisitLog log;
  private final Directory directory;
  private final DeadEnds deadEnds;
  private final Clock clock;
  private final UserAgents agents = new UserAgents();

  FollowRoute(
      TieredCache<List<Target>> cache,
      VisitLimits limits,
      VisitLog log,
      Directory directory,
      DeadEnds deadEnds,
      Clock clock,
      MeterRegistry meters) {
    this.cache = cache;
    this.limits = limits;
    this.log = log;
    this.directory = directory;
    this.deadEnds = deadEnds;
    this.clock = clock;
    meters.gauge(UserAgents.METRIC, agents, UserAgents::remembered);
  }

  @Override
  public String operationId() {
    return "followLink";
  }

  @Override
  public CompletableFuture<LeanAnswer> answer(LeanCall call) {
    return follow(call.request());
  }

  /// Never fails: a refusal is an answer.
  CompletableFuture<LeanAnswer> follow(LeanRequest request) {
    return wantedBy(request)
        .thenCompose(wanted ->
            tryCode(wanted.code(), wanted, request)
                .thenCompose(answer ->
                    answer.isPresent()
                        ? completedFuture(answer.get())
                        : tryOthers(wanted.otherCodes().iterator(), wanted, request)))
        .exceptionally(failure -> deadEnds.of(failure, request));
  }

  private CompletableFuture<Wanted> wantedBy(LeanRequest request) {
    String host = request.header("host");
    String path = ShortCode.decode(UrlEscapes.complete(request.path()));
    Site home = directory.knownAt(host);
    if (home == null && path.startsWith(ShortLinkPaths.PREFIX)) {
      return completedFuture(new Wanted(path, Address.ANY_HOST, null));
    }
    return directory.decide(
        entries -> new Wanted(path, HostHeader.domainOf(host), entries.siteAt(host)));
  }

  private CompletableFuture<LeanAnswer> tryOthers(
      Iterator<String> codes, Wanted wanted, LeanRequest request) {
    return codes.hasNext()
        ? tryCode(codes.next(), wanted, request)
            .thenCompose(answer ->
                answer.isPresent()
                    ? completedFuture(answer.get())
                    : tryOthers(codes, wanted, request))
        : completedFuture(deadEnds.unknown(request));
  }

  /// Empty if no link has the code here.
  private CompletableFuture<Optional<LeanAnswer>> tryCode(
      String code, Wanted wanted, LeanRequest request) {
    if (ShortCode.of(code).isEmpty()) {
      return completedFuture(Optional.empty());
    }
    return cache
        .get(code)
        .thenCompose(targets -> {
          Optional<Target> target = targets.flatMap(wanted::choose);
          // A new link for any host is not announced, so the cache may know only of its namesakes.
          return targets.isPresent() && target.isEmpty()
              ? tryAfresh(code, wanted, request)
              : visit(target, code, wanted, request);
        });
  }

  private CompletableFuture<Optional<LeanAnswer>> tryAfresh(
      String code, Wanted wanted, LeanRequest request) {
    return cache
        .reload(code)
        .thenCompose(targets -> visit(targets.flatMap(wanted::choose), code, wanted, request));
  }

  private CompletableFuture<Optional<LeanAnswer>> visit(
      Optional<Target> found, String code, Wanted wanted, LeanRequest request) {
    if (found.isEmpty()) {
      return completedFuture(Optional.empty());
    }
    Target target = found.get();
    String url = target.url();
    long now = clock.millis();
    if (url == null
        || now >= target.expiresAtMillis()
        || directory.isDeleted(new SiteId(target.site()))) {
      return completedFuture(Optional.of(deadEnds.gone(request)));
    }
    var redirect =
        Optional.of(
            LeanAnswer.empty(
                HttpStatus.FOUND,
                Map.of(
                    "location",
                    Target.locationOf(url, request.query()),
                    "cache-control",
                    "no-store")));
    Optional<Device> device =
        request.isHead()
            ? Optional.empty()
            : agents.read(request.header("user-agent")).map(Agent::device);
    if (device.isEmpty()) {
      return completedFuture(redirect);
    }
    if (request.isRepeat()) {
      if (target.limited()) {
        throw new UnavailableException(
            "shortener-service did not answer, and the visit may have been used up");
      }
      log.drop();
      return completedFuture(redirect);
    }
    var visit =
        new Visit(
            new SiteId(target.site()),
            target.id(),
            (int) TimeUnit.MILLISECONDS.toMinutes(now),
            device.get(),
            Referrers.hostOf(request.header("referer")));
    return (target.limited() ? limits.take(target) : completedFuture(true))
        .thenCompose(granted -> {
          if (!granted) {
            return tryAfresh(code, wanted, request);
          }
          log.add(visit, request.trace());
          return completedFuture(redirect);
        });
  }
}
