package dev.waymark.shortener.creating;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.waymark.common.database.Outages;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.failure.OverloadedException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.threads.Batches;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.common.web.requests.Conflicts;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.Content;
import dev.waymark.shortener.links.Link;
import dev.waymark.shortener.links.LinkView;
import dev.waymark.shortener.links.ShortCode;
import dev.waymark.shortener.links.ShortUrls;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Shortens a URL. The requests that arrive together share one statement and one flush to disk.
@Component
@InRole("create")
final class CreateRoute implements LeanRoute {
  private static final int MAX_NAME_LENGTH = 253;

  /// Less than the gateway's, so that the caller learns what is down.
  private static final Duration PATIENCE = Duration.ofSeconds(4);

  private final Batches<Draft, Placement> placements;
  private final ShortUrls.Factory shortUrls;
  private final Directory directory;
  private final JsonMapper json;

  CreateRoute(Probing probing, ShortUrls.Factory shortUrls, Directory directory, JsonMapper json) {
    placements =
        new Batches<>(
            "PostgreSQL", PATIENCE, drafts -> Outages.reporting(() -> probing.place(drafts)));
    this.shortUrls = shortUrls;
    this.directory = directory;
    this.json = json;
  }

  @Override
  public String operationId() {
    return "createLink";
  }

  @Override
  public Role role() {
    return Role.CONTRIBUTOR;
  }

  @Override
  public CompletableFuture<LeanAnswer> answer(LeanCall call) {
    var body = new Fields(call.body(JsonNode.class));
    Access access = call.access();
    ShortUrls urls = shortUrls.at(call.request().headers().get("host"));
    return access
        .findSite(body.site())
        .thenCompose(site -> draft(body, site, access, urls))
        .thenCompose(this::place)
        .thenApply(placement ->
            switch (placement) {
              case Placement.Made(Link link) -> answer(HttpStatus.CREATED, link, urls);
              case Placement.Found(Link link) -> answer(HttpStatus.OK, link, urls);
              case Placement.AliasTaken() ->
                  throw Conflicts.on("alias", "is taken, or once was; a code is never used again");
            });
  }

  private CompletableFuture<Placement> place(Draft draft) {
    return placements
        .submit(draft)
        .exceptionallyCompose(failure ->
            CompletableFuture.failedFuture(
                switch (failure) {
                  case OverloadedException neverBegun -> neverBegun;
                  case UnavailableException outage ->
                      new UnavailableException(
                          "PostgreSQL did not answer, so the link may or may not have been made",
                          outage);
                  default -> failure;
                }));
  }

  private CompletableFuture<Draft> draft(Fields body, Site site, Access access, ShortUrls urls) {
    String url = urls.destination(body.required("url"));
    ShortCode alias = body.changed("alias", null, ShortCode::alias);
    String domain =
        body.changed(
            "domain",
            null,
            value ->
                Address.domainOf(value.text(MAX_NAME_LENGTH))
                    .orElseThrow(() -> value.invalid("must be a host name")));
    Content content = Content.of(url).with(url, body);
    boolean reusable =
        !Objects.equals(body.changed("reuse", null, Value::flag), false)
            && alias == null
            && !content.hasLimits();
    body.refuseOthers();
    long owner = access.caller().user();
    if (domain == null) {
      return completedFuture(
          new Draft(site.id(), Address.ANY_HOST, owner, content, alias, reusable, false));
    }
    return (site.shortDomains().contains(domain)
            ? completedFuture(site)
            : directory.refreshed(site))
        .thenCompose(current -> {
          if (!current.shortDomains().contains(domain)) {
            throw new InvalidInputException("domain", "must be one of the site's shortDomains");
          }
          return alias == null ? completedFuture(false) : access.has(Role.EDITOR, site);
        })
        .thenApply(
            byEditor -> new Draft(site.id(), domain, owner, content, alias, reusable, byEditor));
  }

  private LeanAnswer answer(HttpStatus status, Link link, ShortUrls urls) {
    return new LeanAnswer(
        status.value(), Map.of(), json.writeValueAsBytes(LinkView.of(link, urls)));
  }
}
