package dev.waymark.search.crawling;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.site.SiteId;
import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Content;
import dev.waymark.search.content.Contents;
import dev.waymark.search.content.Format;
import dev.waymark.search.content.Source;
import dev.waymark.search.content.UnreadableException;
import dev.waymark.search.fetching.FetchException;
import dev.waymark.search.fetching.Fetcher;
import dev.waymark.search.fetching.Reply;
import dev.waymark.search.fetching.Sitemap;
import dev.waymark.search.repository.Location;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.repository.StoredPage;
import dev.waymark.search.repository.Validators;
import java.net.HttpURLConnection;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// Asks for one URL, and notes in the [Harvest] what comes of it.
record Visit(Tools tools, SiteId site, Scope scope, Lead lead, Harvest harvest) {
  /// What every visit uses.
  record Tools(
      Fetcher fetcher, Contents contents, Repository repository, int maxPageBytes, Clock clock) {}

  /// Returns whether the server has [forbidden][Reply#isForbidden] it.
  ///
  /// @param known what is stored under this URL
  boolean page(@Nullable StoredPage known) throws FetchException {
    Location stored = known == null || known.imported() ? null : known.location();
    try (Reply reply =
        get(known == null || stored == null ? Headers.of() : known.validators().asConditions())) {
      if (known == null
          || stored == null
          || reply.status() != HttpURLConnection.HTTP_NOT_MODIFIED) {
        take(reply, known, stored);
      } else if (tools.repository.read(site, stored).orElse(null)
          instanceof Source.Response response) {
        // Its links are still needed: the last crawl may have stopped short of them.
        read(response, /* isStored= */ true, known.validators());
      } else {
        return page(null);
      }
      return reply.isForbidden();
    }
  }

  private void take(Reply reply, @Nullable StoredPage known, @Nullable Location stored) {
    if (!reply.isOk()) {
      refused(reply);
    } else if (Format.of(reply.headers()).isEmpty()) {
      unreadType(reply);
    } else if (reply.isCut()) {
      harvest.problems.add(
          Problem.error(
              lead.url(),
              "It is larger than the limit of %,d bytes".formatted(tools.maxPageBytes)));
    } else {
      var response = new Source.Response(lead.url(), reply.headers(), reply.body());
      read(
          response,
          known != null
              && stored != null
              && known.checksum() == response.checksum()
              && tools.repository.read(site, stored).isPresent(),
          Validators.of(reply.headers()));
    }
  }

  private Reply get(Headers conditions) throws FetchException {
    return tools.fetcher.get(
        lead.url(),
        conditions,
        headers ->
            Format.of(headers).isPresent()
                ? tools.maxPageBytes
                : mayBeSitemap(headers) ? Sitemap.MAX_BYTES : 0);
  }

  /// People give their sitemap as a seed.
  private boolean mayBeSitemap(Headers headers) {
    return lead.depth() == 0 && Format.typeIn(headers).matches(".*(?:xml|gzip)");
  }

  private void unreadType(Reply reply) {
    if (!(mayBeSitemap(reply.headers()) && list(reply))) {
      leaveOut("It is " + Format.typeIn(reply.headers()) + ", not HTML, plain text or PDF");
    }
  }

  private void refused(Reply reply) {
    if (reply.location() != null) {
      redirect(Addresses.resolve(lead.url(), reply.location()));
      return;
    }
    harvest.problems.add(Problem.error(lead.url(), reply.describe()));
    if (reply.isAbsent()) {
      harvest.absent.add(lead);
    }
  }

  private void redirect(@Nullable HttpUrl target) {
    if (target == null) {
      leaveOut("It redirects to something that is no web page's URL");
    } else if (target.equals(lead.url())) {
      harvest.problems.add(
          Problem.error(
              lead.url(), "It redirects to itself, perhaps for want of a cookie or a session id"));
    } else if (!scope.hasHostOf(target)) {
      leaveOut("It redirects to " + target + ", which is on none of the seeds' hosts");
    } else {
      harvest.pages.redirect(lead.url(), target);
      if (lead.depth() == 0 || scope.wants(target)) {
        harvest.leads.add(lead.redirectedTo(target));
      }
    }
  }

  private void read(Source.Response response, boolean isStored, Validators validators) {
    Content content;
    try {
      content = tools.contents.read(response);
    } catch (UnreadableException e) {
      harvest.problems.add(Problem.error(lead.url(), requireNonNull(e.getMessage())));
      return;
    }
    Content.Directives directives = content.directives();
    if (directives.refresh() != null && !directives.refresh().equals(lead.url())) {
      redirect(directives.refresh());
      return;
    }
    harvest.fetched++;
    harvest.served = lead.url();
    harvest.unchanged += isStored ? 1 : 0;
    List<HttpUrl> targets =
        Stream.concat(
                Stream.ofNullable(directives.canonical()),
                content.links().stream().map(Content.Link::target))
            .distinct()
            .toList();
    harvest.outlinks.add(
        new Harvest.Outlinks(
            lead, Traps.copyChecksum(content), Traps.gistChecksum(content), targets));
    if (!directives.index()) {
      leaveOut("It says noindex");
    } else if (isStored) {
      harvest.pages.confirm(lead.url(), validators);
    } else if (scope.wants(lead.url())) {
      harvest.pages.put(response, content, /* imported= */ false, tools.clock.instant());
    }
  }

  void leaveOut(String reason) {
    harvest.problems.add(Problem.skipped(lead.url(), reason));
    harvest.pages.remove(lead.url());
  }

  /// One at depth 0 is only a guess, so it is no problem if it is not there.
  void sitemap() throws FetchException {
    try (Reply reply = tools.fetcher.get(lead.url(), Headers.of(), _ -> Sitemap.MAX_BYTES)) {
      takeSitemap(reply);
    }
  }

  private void takeSitemap(Reply reply) {
    HttpUrl moved =
        reply.location() == null ? null : Addresses.resolve(lead.url(), reply.location());
    if (moved != null
        && scope.hasHostOf(moved)
        && (lead.depth() > 0 || moved.encodedPath().contains("sitemap"))) {
      harvest.leads.add(lead.redirectedTo(moved));
    } else if (!(reply.isOk() && list(reply)) && lead.depth() > 0) {
      harvest.problems.add(
          Problem.error(
              lead.url(), reply.isOk() ? "It could not be read as a sitemap" : reply.describe()));
    }
  }

  private boolean list(Reply reply) {
    Optional<Sitemap> sitemap = Sitemap.of(reply);
    sitemap.ifPresent(listed ->
        listed.urls().stream()
            .filter(listed.isIndex() ? scope::hasHostOf : scope::wants)
            .forEach(url ->
                harvest.leads.add(
                    listed.isIndex()
                        ? new Lead(
                            url, /* isSitemap= */ true, 1, lead.staleness() + Traps.LIMIT / 4, 0)
                        : Lead.page(url, 1))));
    return sitemap.isPresent();
  }
}
