package dev.waymark.search.indexing;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.content.Urls;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.versions.IndexRequests;
import dev.waymark.search.versions.Version;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@InRole("index")
class IndexController {
  /// @param upToDate whether it answers every request for a new version so far
  record Status(long version, int pages, int lostPages, boolean upToDate) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Repository repository;
  private final IndexRequests requests;

  IndexController(
      JdbcClient jdbc,
      TransactionTemplate transaction,
      Repository repository,
      IndexRequests requests) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.repository = repository;
    this.requests = requests;
  }

  @GetMapping("/api/v1/index")
  @Requires(Role.VIEWER)
  Status status(Access access) {
    SiteId site = access.site();
    long asked = IndexRequests.Latest.of(jdbc, site).request();
    Version version = Version.latest(jdbc, site);
    return new Status(
        version.number(), version.pages(), version.lostPages(), version.request() >= asked);
  }

  @PostMapping("/api/v1/index/rebuild")
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.ACCEPTED)
  void rebuild(Access access) {
    long _ = requests.add(access.site(), /* rebuild= */ true);
  }

  @DeleteMapping("/api/v1/pages")
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(Access access, @RequestParam @Nullable String url) {
    SiteId site = access.site();
    long id = repository.pagesOf(site).at(Urls.of("url", url)).id();
    long request =
        transaction.execute(_ -> {
          repository.delete(site, id);
          return requests.add(site, /* rebuild= */ false);
        });
    requests.wakeIndexer();
    boolean _ = requests.awaitSearchable(site, request);
  }
}
