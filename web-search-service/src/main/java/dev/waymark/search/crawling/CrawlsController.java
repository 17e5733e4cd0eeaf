package dev.waymark.search.crawling;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.roles.InRole;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@InRole("crawl")
@RequestMapping("/api/v1/crawls")
class CrawlsController {
  private final CrawlViews views;
  private final Crawls crawls;
  private final Crawler crawler;

  CrawlsController(CrawlViews views, Crawls crawls, Crawler crawler) {
    this.views = views;
    this.crawls = crawls;
    this.crawler = crawler;
  }

  @PostMapping
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.ACCEPTED)
  CrawlView start(Access access, @RequestBody JsonNode json) {
    var body = new Fields(json);
    SiteId site = Futures.await(access.findSite(body.site())).id();
    CrawlView crawl = views.find(site, crawls.start(site, CrawlPlan.of(body)));
    crawler.wake();
    return crawl;
  }

  @GetMapping
  @Requires(Role.VIEWER)
  Page<CrawlView> list(Access access, Paging paging) {
    SiteId site = access.site();
    return paging.fetch((before, limit) -> views.before(site, before, limit), CrawlView::id);
  }

  @GetMapping("/{id}")
  @Requires(Role.VIEWER)
  CrawlView read(Access access, @PathVariable String id) {
    return views.find(access.site(), id.matches("\\d{1,18}") ? Long.parseLong(id) : 0);
  }

  @DeleteMapping("/{id}")
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void cancel(Access access, @PathVariable String id) {
    crawls.cancel(access.site(), read(access, id).id());
  }

  @GetMapping("/{id}/problems")
  @Requires(Role.VIEWER)
  Page<Problem> problems(Access access, @PathVariable String id, Paging paging) {
    long crawl = read(access, id).id();
    return paging
        .fetch((after, limit) -> views.problemsAfter(crawl, after, limit), Map.Entry::getKey)
        .map(Map.Entry::getValue);
  }
}
